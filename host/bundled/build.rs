//! Tells cargo about the folder that `include_dir!` reads.

fn main() {
    println!("cargo::rerun-if-changed=plugins");
}
