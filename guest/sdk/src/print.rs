//! Wasm has no standard output, so Rust's own macros print to nowhere. Import these in their place,
//! and the lines go to the run's log: `use tickloom_sdk::print::println;`.

#[doc(hidden)]
#[macro_export]
macro_rules! log_line {
    () => {
        $crate::log_line!("")
    };
    ($($words:tt)+) => {
        $crate::host::report::log($crate::Level::Warn, &::std::format!($($words)+))
    };
}

#[doc(inline)]
pub use log_line as eprintln;
#[doc(inline)]
pub use log_line as println;
