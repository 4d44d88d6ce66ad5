//! Tells cargo about the folders that `include_dir!` reads.

fn main() {
    println!("cargo::rerun-if-changed=plugins");
    println!("cargo::rerun-if-changed=../../worlds");
}
