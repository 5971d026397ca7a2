use std::process::ExitCode;

fn main() -> ExitCode {
    // Scripts need a deep stack, and the window needs the main thread.
    stacker::grow(ludoteca::script::STACK_BYTES, ludoteca::cli::main)
}
