/** The files of Pyodide that the page looks for in python/, beside itself. */
export declare const PYTHON_FILES: string[];
