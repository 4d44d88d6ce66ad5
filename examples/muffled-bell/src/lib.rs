//! No stroke of the bell is louder than 70 decibels. It needs the bell's WIT and nothing else.

wit_bindgen::generate!({ path: "../bell/wit/bell" });

use example::bell::loudness as next;

struct Muffled;

impl exports::example::bell::loudness::Guest for Muffled {
    fn call(stroke: u64) -> f64 {
        next::call(stroke).min(70.0)
    }
}

export!(Muffled);
