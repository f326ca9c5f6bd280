// The shapes of the plain values that cross the boundary. `index.ts` says which are public.
export {};
