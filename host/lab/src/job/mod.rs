//! Answers one request: first the world and the form, so that the page can go on even if the run fails.

mod context;
mod run;
mod search;
mod sweep;
mod trace;

use crate::form::Form;
use crate::offer::{offer, subject};
use crate::plan::Plan;
use crate::reply::{Message, Reply};
use crate::request::Request;
use crate::workspace::Workspace;
use anyhow::Result;
use context::Job;
use tickloom_run::catalog::{self, Command, Outline};
use tickloom_run::{Recipe, Setup};

const PLACE_OF_PLAYER: &str = "player.pos";

pub fn answer(workspace: &Workspace, request: &Request, reply: &Reply) {
    let answered = match request.trace.is_empty() {
        true => answer_question(workspace, request, reply),
        false => trace::show(workspace, &request.trace, reply),
    };
    // Whoever has gone needs no word of it.
    answered.or_else(|error| reply.send(Message::Error(format!("{error:#}")))).ok();
    reply.send(Message::Done).ok();
}

fn answer_question(workspace: &Workspace, request: &Request, reply: &Reply) -> Result<()> {
    let Workspace { files, scenes, .. } = workspace;
    let offer = offer(files, request)?;
    reply.send(Message::Offer(&offer))?;
    if request.scenario.is_empty() {
        let mut recipe =
            bare_recipe(workspace, request, offer.questions.first().map(|it| &*it.scenario), reply)?;
        recipe.mods.clear();
        return reply.send(Message::Scene(&scenes.open(files, &recipe)?));
    }

    let recipe = request.recipe(files, &reply.cancel)?;
    let built = workspace.projects.refresh(&recipe.mods, &request.scenario);
    let (outline, version) = (catalog::outline(&recipe)?, subject(files, request)?.and_then(|it| it.version));
    let (setup, plan) = (Setup::new(&recipe), Plan::new(request, &recipe, &outline));
    let lineup = match &setup {
        Ok(setup) => setup.lineup().clone(),
        // The switch of a mod that does not load must still be there.
        Err(_) => catalog::lineup_for(&recipe, version)
            .or_else(|_| catalog::lineup_for(&Recipe { mods: Vec::new(), ..recipe.clone() }, version))
            .map_err(|error| built.as_ref().err().map_or(error, |it| anyhow::anyhow!("{it:#}")))?,
    };
    if let Ok(plan) = &plan {
        reply.send(Message::Form(&Form::new(files, &recipe, &outline, &lineup, plan)?))?;
    }
    let scene = scenes.open(files, &recipe)?;
    reply.send(Message::Scene(&scene))?;
    built?;

    let has_player = scene.scenery.world().first_player().is_some();
    let lacks_player = setup.is_err() && !has_player && !lineup.places_player();
    if let Some(key) = first_needed(&recipe, &outline, lacks_player) {
        return reply.send(Message::Needs(key));
    }
    let (job, plan) = (Job { workspace, reply, scene }, plan?);
    match plan.command {
        Command::Run => run::answer(&job, &setup?),
        Command::Sweep => sweep::answer(&job, &recipe, &plan),
        Command::Search => search::answer(&job, recipe, &plan),
    }
}

/// For looking at a world before a question is chosen. A seed has ground only in a scenario.
fn bare_recipe(
    workspace: &Workspace,
    request: &Request,
    first: Option<&str>,
    reply: &Reply,
) -> Result<Recipe> {
    let mut request = request.clone();
    let has_world = !request.world.is_empty();
    request.scenario =
        first.or(catalog::scenarios().next().map(|(name, _)| name)).unwrap_or_default().to_owned();
    let recipe = request.recipe(&workspace.files, &reply.cancel)?;
    Ok(if has_world { Recipe { scenario: Default::default(), ..recipe } } else { recipe })
}

/// A setting that the question needs on a user's own world, and that is not given.
fn first_needed<'a>(recipe: &Recipe, outline: &'a Outline, lacks_player: bool) -> Option<&'a str> {
    let is_users = recipe.world.is_some() || !recipe.pastes.is_empty();
    let declared = outline.question.iter().flat_map(|question| &question.needs).map(String::as_str);
    let mut needed = declared.chain(lacks_player.then_some(PLACE_OF_PLAYER)).filter(|_| is_users);
    needed.find(|key| recipe.settings.iter().all(|(given, _)| given != key))
}
