//! The `gridwave` command.

mod args;
mod check;
mod pipeline;
mod report;

use std::collections::HashSet;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

use args::{Answer, Cli, Command, Job, Layout, Recipe};
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gridwave::{Board, Count, Format, Pattern, Reader, Search, Settings, Solver};
use report::{Report, path_text};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Past this many different notices, a long input has made its point.
const MAX_NOTICES: usize = 20;

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = execute(Cli::parse().command, &mut out);
    match result.and_then(|code| Ok(out.flush().map(|()| code)?)) {
        Ok(code) => code,
        Err(error) if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) => {
            let _ = out.flush();
            say(&format!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is a closed pipe.
fn say(message: &str) {
    let _ = io::stderr().write_all(format!("gridwave: {message}\n").as_bytes());
}

fn execute(command: Command, out: &mut impl Write) -> Result<ExitCode> {
    match command {
        Command::Check(check) => return Ok(ExitCode::from(u8::from(!check.execute(out)?))),
        Command::Solve { job, answer } => {
            let solve = move |solver: &mut Solver, board: &Board, options| solver.solve(board, options, answer.path);
            each_board(job, Some(&answer), solve, |_, _, count, solution| {
                let solution = solution?;
                write!(out, "{}", solution.as_ref().map_or(-1, |found| i64::from(count.of(found.distance))))?;
                let path = solution.filter(|_| answer.path).map(|found| format!(" {}", path_text(&found.path)));
                Ok(writeln!(out, "{}", path.unwrap_or_default())?)
            })
        }
        Command::Run { job, answer, json } => {
            let mut gap = "";
            each_board(
                job,
                Some(&answer),
                |_, _, _| (),
                |board, options, count, ()| {
                    let report = Report::new(board, &mut Search::with_settings(board, options)?, count, answer.path);
                    if json {
                        return write_json(out, &report);
                    }
                    write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
                    Ok(report.write_text(board, out)?)
                },
            )
        }
        Command::Trace { job } => each_board(
            job,
            None,
            |_, _, _| (),
            |board, options, _, ()| {
                Search::with_settings(board, options)?.try_for_each(|event| write_json(out, &event))
            },
        ),
        Command::Generate(recipe) => generate(&recipe, out),
    }
    .map(|()| ExitCode::SUCCESS)
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Calls `act` on the boards in turn, with what `ahead` made of each on another thread. Says each assumption once.
fn each_board<T: Send + 'static>(
    job: Job,
    answer: Option<&Answer>,
    ahead: impl Fn(&mut Solver, &Board, Settings) -> T + Send + Sync + 'static,
    mut act: impl FnMut(&Board, Settings, Count, T) -> Result<()>,
) -> Result<()> {
    let source: Box<dyn Read + Send> = match job.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => Box::new(File::open(path).map_err(|error| format!("cannot open {}: {error}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    let reader = Reader::new(text, job.hints()).spacing(job.spacing).naming_flags();
    let quiet = job.quiet;
    let cases = pipeline::in_order(reader, move |solver, case| {
        let options = job.options(case.format);
        (options, ahead(solver, &case.board, options))
    });
    let mut said = HashSet::new();
    for (number, case) in (1..).zip(cases) {
        let ((options, made), mut case) = case?;
        options.validate()?;
        let count = answer.map_or(Count::Moves, |answer| answer.count.unwrap_or(case.format.count()));
        count.validate_on(&case.board, *options).map_err(|error| format!("{error}; or give --count moves"))?;
        case.notices.push(match (case.board.has_costs(), options.has_costs()) {
            (true, true) => format!("{} moves, counting cost", options.moves),
            (true, false) => format!("{} moves, counting {count}; for costs, give --algorithm dijkstra", options.moves),
            _ => format!("{} moves, counting {count}", options.moves),
        });
        case.notices.extend(options.can_be_wrong().then(|| "these rules can give a wrong answer".into()));
        for notice in case.notices {
            if !quiet && said.len() < MAX_NOTICES && said.insert(notice.clone()) {
                say(&if number == 1 { notice } else { format!("case {number}: {notice}") });
            }
        }
        act(&case.board, options, count, made).map_err(|error| {
            if number > 1 && error.is::<gridwave::Error>() { format!("case {number}: {error}").into() } else { error }
        })?;
    }
    Ok(())
}

fn generate(recipe: &Recipe, out: &mut impl Write) -> Result<()> {
    let Recipe { format, cases, rows, cols, .. } = *recipe;
    if cases.get() > 1 && format != Format::Queen {
        return Err(format!("format {format} holds one board: run again with another --seed for more").into());
    }
    let pattern = match recipe.pattern {
        Layout::Random => Pattern::Random { percent: recipe.density },
        Layout::Maze => Pattern::Maze,
        Layout::Rooms => Pattern::Rooms,
    };
    let mut seeds = fastrand::Rng::with_seed(recipe.seed);
    for case in 0..cases.get() {
        let seed = seeds.u64(..);
        let mut board = Board::generate(pattern, rows, cols, seed)?;
        if !recipe.far {
            board.scatter_endpoints(seed);
        }
        let text = board.to_text(format)?;
        // Each QUEEN text is a whole input of one case.
        match text.strip_prefix("1\n").filter(|_| format == Format::Queen) {
            Some(body) if case == 0 => write!(out, "{cases}\n{body}")?,
            body => out.write_all(body.unwrap_or(&text).as_bytes())?,
        }
    }
    Ok(())
}
