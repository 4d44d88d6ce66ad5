//! Loads a world, adds a mod, steps and reads events: `cargo run --release --example embed [SAVE]`.

use tickloom_run::{Recipe, Recording, Setup};

fn main() -> anyhow::Result<()> {
    let mut recipe = Recipe::new("perch")?.with_mod("old-dive");
    recipe.world = std::env::args_os().nth(1).map(Into::into);
    let mut run = Setup::new(&recipe)?.start(Recording::text())?;
    run.advance_to(2000, &mut |event| {
        if event.is("phase") {
            println!("tick {}: {} ({})", event.tick, event.text("to"), event.text("cause"));
        }
        Ok(())
    })?;
    println!("{:?}", run.outcome()?.answer.measures);
    Ok(())
}
