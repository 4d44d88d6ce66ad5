//! A stored run.

use crate::files::Kind;
use crate::reply::{Message, Reply};
use crate::workspace::Workspace;
use anyhow::Result;
use tickloom_reports::Text;
use tickloom_run::internal::named_paths;
use tickloom_viewer::{Recorded, Runs};

pub fn show(workspace: &Workspace, name: &str, reply: &Reply) -> Result<()> {
    let Workspace { files, scenes, .. } = workspace;
    files.check(name, &[Kind::Trace])?;
    let run = Recorded::read(&files.folder().join(name))?;
    let (recipe, mut text) = (&run.header.recipe, Text::default());
    run.summary.outcome.answer.lines.iter().for_each(|line| text.line(line));
    reply.send(Message::Answer(&text))?;

    // A trace can name any file as its world. A reproduction holds its own.
    let unopened = named_paths(recipe).into_iter().find(|path| recipe.pack.is_none() && !files.holds(path));
    let scene = match unopened {
        Some(path) => Err(anyhow::anyhow!(
            "its run read {}, which has not been opened in this lab; `tickloom view` draws those too",
            path.display()
        )),
        None => scenes.open(files, recipe),
    };
    let after = scene.and_then(|scene| {
        reply.send(Message::Scene(&scene))?;
        scenes.after(&scene, &run)
    });
    reply.send(Message::Runs { scene: after.as_ref().ok(), data: &Runs::without_blocks(vec![run], None) })?;
    after.map(drop).map_err(|error| error.context("The trace is drawn without blocks"))
}
