//! Tells cargo about the folders that `include_dir!` reads.

fn main() {
    for folder in ["templates", "../../wit", "../../guest/sdk", "../../guest/libraries"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
