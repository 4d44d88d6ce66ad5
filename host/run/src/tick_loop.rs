//! The tick loop.

use crate::error::OfKind;
use crate::footing::{Footing, footing};
use crate::player::standing_place;
use crate::settings::Location;
use crate::waiting::{self, Condition, Waits, Watch};
use crate::{Action, Ending, Error, ErrorKind, Outcome, Setup};
use anyhow::{Result, anyhow};
use tickloom_manifest::text::suggest;
use tickloom_plugins::{Fault, Sandbox};
use tickloom_stage::{Answer, Call, Event, HOST, Recording, limits};
use tickloom_world::{Body, PLAYER, Snapshot};

/// Short enough for the largest crowd, since a batch that runs out is made again a tick at a time.
const FIRST_BATCH: u32 = 8;
const LARGEST_BATCH: u32 = 8192;
/// Batches are sized to use about this share of a tick's allowances, so that they seldom run out.
const AIM: f64 = 0.4;
/// Lines of the plugins' log that are passed on.
const MAX_LOG_LINES: u32 = 1000;

/// Receives a run's events as they happen. An error stops the run.
pub type Sink<'a> = &'a mut dyn FnMut(Event) -> Result<()>;

/// A sink for those who want only the outcome: `run.finish(&mut ignore)`.
pub fn ignore(_: Event) -> Result<()> {
    Ok(())
}

/// Moves the plugins of one run on, and can make the run again.
pub(crate) struct TickLoop {
    pub setup: Setup,
    pub seed: u64,
    pub sandbox: Sandbox,
    pub tick: u64,
    pub ending: Option<Ending>,
    has_failed: bool,
    /// Where the first player began.
    pub starting_feet: Option<[f64; 3]>,
    pub next_scripted: usize,
    pub waits: Waits,
    /// What was done from outside, and after which tick, so that the run can be made again.
    journal: Vec<(u64, Action)>,
    pace: Pace,
    log_lines: u32,
    logs_warnings: bool,
}

/// How many ticks go into one call. It never changes what a run computes.
#[derive(Clone, Copy)]
struct Pace {
    batch: u32,
    largest: u32,
    /// Up to this tick they go one at a time, to find the one that fails.
    single_until: u64,
}

impl TickLoop {
    pub fn new(setup: Setup, seed: u64, recording: Recording) -> Result<Self> {
        setup.shared.recipe.cancel.check()?;
        let program = setup.shared.programs.get(recording.hook_calls).of_kind(ErrorKind::Plugin)?;
        let stage = setup.stage(seed, recording)?;
        let tick = stage.tick();
        let saved = setup.config().world.progress.as_ref().and_then(|it| it.plugins.get(waiting::SAVED_AS));
        let mut run = Self {
            waits: Waits::new(&setup.variant.script.waiting, saved).of_kind(ErrorKind::World)?,
            sandbox: Sandbox::new(program, stage, setup.fuel()).map_err(|fault| setup.explain(fault))?,
            seed,
            tick,
            ending: None,
            has_failed: false,
            starting_feet: None,
            next_scripted: setup.variant.script.timed.partition_point(|scripted| scripted.tick <= tick),
            journal: Vec::new(),
            pace: Pace { batch: FIRST_BATCH, largest: LARGEST_BATCH, single_until: 0 },
            log_lines: 0,
            logs_warnings: true,
            setup,
        };
        run.start_plugins().map_err(|fault| run.setup.explain(fault))?;
        run.starting_feet = run.settle_player()?;
        run.close_step().map_err(|fault| run.setup.explain(fault))?;
        run.check_stop_event()?;
        run.begin_to_wait()?;
        if run.sandbox.stage().needs_single_ticks() {
            run.pace = Pace { batch: 1, largest: 1, single_until: 0 };
        }
        run.ending = run.setup.variant.had_ended().then_some(Ending::AlreadyOver);
        Ok(run)
    }

    /// Observers subscribe before anybody opens a channel, and mods are ready before a hook is called.
    fn start_plugins(&mut self) -> Result<(), Box<Fault>> {
        let config = self.setup.config().clone();
        let mut order: Vec<_> = (0..config.plugins.len()).collect();
        order.sort_by_key(|&index| (config.plugins[index].is_mechanic, !config.plugins[index].is_observer));
        for index in order {
            let saved = config
                .world
                .progress
                .as_ref()
                .and_then(|progress| progress.plugins.get(&config.plugins[index].manifest.id));
            self.sandbox.refuel(limits::SURVEY_TICKS);
            self.sandbox.start(index, saved.map(Vec::as_slice))?;
        }
        self.sandbox.stage_mut().begin(Call::Play, self.tick, self.tick);
        Ok(())
    }

    /// A plugin may build, as it starts, where the player was put on the ground, or move them. Gives their feet then.
    fn settle_player(&mut self) -> Result<Option<[f64; 3]>> {
        let world = &self.setup.config().world;
        let Some((&id, player)) = world.entities.iter().find(|(_, entity)| entity.kind == PLAYER) else {
            return Ok(None);
        };
        let stage = self.sandbox.stage_mut();
        if self.setup.shared.base.finds_own_height(&self.setup.variant.settings) {
            let pos = standing_place(stage.terrain(), player.body.pos)?;
            if let Some(body) = stage.body(HOST, id)?.filter(|_| pos != player.body.pos) {
                stage.put(HOST, id, Body { pos, ..body })?;
            }
        }
        Ok(Some(stage.body(HOST, id)?.unwrap_or(player.body).pos))
    }

    fn check_stop_event(&self) -> Result<()> {
        let (stage, settings) = (self.sandbox.stage(), &self.setup.variant.settings);
        match (&stage.config().stop.event, settings.find("stop.event")) {
            (Some(kind), Some(entry)) if !stage.event_kinds().any(|known| known == kind) => {
                let message = format!(
                    "no plugin has events of the kind `{kind}`; {}",
                    suggest(kind, stage.event_kinds())
                );
                Err(entry.location.error(&self.setup.shared.recipe, message))
            }
            _ => Ok(()),
        }
    }

    /// A condition may hold from the start. A resumed run has had its look at that tick.
    fn begin_to_wait(&mut self) -> Result<()> {
        let (stage, events) = (self.sandbox.stage(), &self.setup.variant.script.waiting);
        for waiting in events {
            Watch::check(&waiting.condition, stage)
                .map_err(|error| self.place(error, &waiting.locations[1]))?;
        }
        if self.tick > 0 {
            return Ok(());
        }
        stage
            .events()
            .iter()
            .filter(|event| event.is("phase"))
            .for_each(|event| self.waits.observe(events, event));
        self.look()
    }

    /// Judges the conditions that the scenario's events wait for.
    fn look(&mut self) -> Result<()> {
        let (setup, tick) = (&self.setup, self.tick);
        let events = &setup.variant.script.waiting;
        let mut measure = |sandbox: &mut Sandbox| Ok(answer(setup, tick, sandbox)?.measures);
        let looked = self.waits.look(events, tick, &mut self.sandbox, &mut measure);
        looked.map_err(|(index, error)| self.place(error, &events[index].locations[1]))?;
        if self.ending == Some(Ending::Finished) && self.has_events_to_come() {
            self.ending = None;
        }
        Ok(())
    }

    /// The same for a condition from outside.
    pub fn holds(&mut self, condition: &Condition, watch: &mut Watch) -> Result<bool> {
        let (setup, tick) = (&self.setup, self.tick);
        watch.look(condition, tick, &mut self.sandbox, &mut |sandbox| {
            Ok(answer(setup, tick, sandbox)?.measures)
        })
    }

    pub fn without_logged_warnings(self) -> Self {
        Self { logs_warnings: false, ..self }
    }

    pub fn silenced(self) -> Self {
        Self { log_lines: MAX_LOG_LINES + 1, ..self }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending.clone().or_else(|| (self.tick >= self.setup.last_tick()).then_some(Ending::LastTick))
    }

    pub fn advance_to(&mut self, last: u64, sink: Sink) -> Result<(), Error> {
        self.deliver(sink)?;
        while self.tick < last && self.ending.is_none() {
            self.step(last, sink)?;
        }
        Ok(())
    }

    pub fn act(&mut self, action: &Action, sink: Sink) -> Result<(), Error> {
        let outcome = self.perform(action, sink);
        match outcome {
            Ok(()) => self.journal.push((self.tick, action.clone())),
            // Whatever the command did before it failed is undone.
            Err(_) => self.rewind(self.tick, &mut ignore)?,
        }
        Ok(outcome?)
    }

    pub fn rewind(&mut self, tick: u64, sink: Sink) -> Result<(), Error> {
        let again = self.again_to(tick, sink)?;
        *self = Self { log_lines: self.log_lines, logs_warnings: self.logs_warnings, ..again };
        Ok(())
    }

    pub fn again_to(&self, tick: u64, sink: Sink) -> Result<Self> {
        let mut again =
            Self::new(self.setup.clone(), self.seed, self.sandbox.stage().recording().clone())?.silenced();
        again.pace.largest = again.pace.largest.min(self.pace.largest);
        let catch_up = |again: &mut Self, tick, sink: Sink| {
            again.deliver(sink)?;
            while again.tick < tick {
                again.ending = None;
                again.step(tick, sink)?;
            }
            anyhow::Ok(())
        };
        for (after, action) in self.journal.iter().take_while(|(after, _)| *after <= tick) {
            catch_up(&mut again, *after, sink)?;
            again.perform(action, sink)?;
            again.journal.push((*after, action.clone()));
        }
        catch_up(&mut again, tick, sink)?;
        again.ending = if tick == self.tick { self.ending.clone() } else { again.ending };
        Ok(again)
    }

    /// Runs one batch of ticks, no further than `last`, after the scripted events that are due.
    pub fn step(&mut self, last: u64, sink: Sink) -> Result<()> {
        anyhow::ensure!(!self.has_failed, "the run has failed, and cannot go on");
        self.setup.shared.recipe.cancel.check()?;
        self.obey_plugins(sink)?;
        let first = self.tick + 1;
        let mut is_scripted = false;
        while let Some(scripted) = self
            .setup
            .variant
            .script
            .timed
            .get(self.next_scripted)
            .filter(|scripted| scripted.tick == first)
            .cloned()
        {
            (self.next_scripted, is_scripted) = (self.next_scripted + 1, true);
            self.perform(&scripted.action, sink).map_err(|error| self.place(error, &scripted.location))?;
        }
        while let Some(index) = self.waits.take_due(first) {
            let waiting = self.setup.variant.script.waiting[index].clone();
            is_scripted = true;
            self.perform(&waiting.action, sink).map_err(|error| self.place(error, &waiting.locations[0]))?;
        }
        let script = &self.setup.variant.script;
        let before_next_event = (script.timed.get(self.next_scripted).map_or(u64::MAX, |it| it.tick - 1))
            .min(self.waits.last_of_step(&script.waiting, self.tick));
        // A batch that fails is run again from its start, which must not lie between an event and its tick.
        let batch = if is_scripted || first <= self.pace.single_until {
            1
        } else {
            self.pace.batch.min(self.pace.largest)
        };
        let ticks = (last.min(before_next_event) - self.tick).min(batch.into()) as u32;

        match self.run_ticks(first, ticks) {
            Ok(()) => {
                self.deliver(sink).and_then(|()| self.obey_plugins(sink))?;
                self.look().or_else(|error| self.fail(error, sink))
            }
            Err(fault) if ticks == 1 => self.fail(self.setup.explain(fault), sink),
            Err(fault) => {
                tracing::debug!("running {ticks} ticks from {first} again, one at a time, after: {fault}");
                self.pace.largest = ticks.div_ceil(4);
                self.rewind(self.tick, &mut ignore)?;
                self.pace.single_until = self.tick + u64::from(ticks);
                Ok(())
            }
        }
    }

    fn run_ticks(&mut self, first: u64, mut ticks: u32) -> Result<(), Box<Fault>> {
        self.begin(Call::Play, first, first + u64::from(ticks - 1));
        let mut all_finished = true;
        for index in 0..self.setup.lineup().mechanics() {
            let (done, finished) = self.sandbox.advance(index, first, ticks)?;
            (ticks, all_finished) = (done, all_finished && finished);
        }
        self.close_step()?;
        self.tick += u64::from(ticks);
        if self.sandbox.stage_mut().take_stopped() {
            self.ending = Some(Ending::StopCondition);
        } else if all_finished && !self.has_events_to_come() {
            self.ending = Some(Ending::Finished);
        }
        if self.pace.largest > 1 {
            let share = self.sandbox.share_spent().max(self.sandbox.stage().share_spent());
            self.pace.batch = ((f64::from(ticks) * AIM / share) as u32)
                .clamp(1, self.pace.batch.saturating_mul(8).min(LARGEST_BATCH));
        }
        Ok(())
    }

    fn perform(&mut self, action: &Action, sink: Sink) -> Result<()> {
        self.deliver(sink)?;
        self.begin(Call::Play, self.tick + 1, self.tick + 1);
        match action
            .perform(&mut self.sandbox)
            .and_then(|()| self.close_step().map_err(|fault| self.setup.explain(fault)))
        {
            Ok(()) => self.deliver(sink).and_then(|()| self.obey_plugins(sink)),
            Err(error) => self.fail(error, sink),
        }
    }

    /// Carries out the commands that plugins have given, and those that these lead to, on one tick's allowances.
    fn obey_plugins(&mut self, sink: Sink) -> Result<()> {
        if !self.sandbox.stage().has_commands() {
            return Ok(());
        }
        self.deliver(sink)?;
        self.begin(Call::Play, self.tick + 1, self.tick + 1);
        let mut obey = || {
            while self.sandbox.stage().has_commands() {
                while let Some(command) = self.sandbox.stage_mut().take_command() {
                    let (action, location) = Action::of_plugin(
                        &self.setup.shared.recipe,
                        self.setup.lineup(),
                        command,
                        self.tick,
                    )?;
                    action.perform(&mut self.sandbox).map_err(|error| self.place(error, &location))?;
                }
                self.close_step().map_err(|fault| self.setup.explain(fault))?;
                self.deliver(sink)?;
            }
            Ok(())
        };
        obey().or_else(|error| self.fail(error, sink))
    }

    /// Says where a refused command came from. A trap speaks for itself.
    fn place(&self, error: anyhow::Error, location: &Location) -> anyhow::Error {
        match error.downcast_ref::<Fault>() {
            Some(fault) if !fault.is_refusal => error,
            _ => location.error(&self.setup.shared.recipe, format!("{error:#}")),
        }
    }

    /// An event may give a mechanic that has finished more to do. In format 1 the run ended before it.
    fn has_events_to_come(&self) -> bool {
        let next = self.setup.variant.script.timed.get(self.next_scripted).map(|next| next.tick);
        next.into_iter().chain(self.waits.next_due()).any(|tick| tick <= self.setup.last_tick())
            && !self.setup.shared.recipe.is_of_format_1
    }

    fn begin(&mut self, call: Call, first: u64, last: u64) {
        self.sandbox.refuel(1);
        self.sandbox.stage_mut().begin(call, first, last);
    }

    fn close_step(&mut self) -> Result<(), Box<Fault>> {
        self.sandbox.end_step()?;
        if !self.sandbox.stage().events().is_empty() {
            for index in 0..self.setup.config().plugins.len() {
                if self.setup.config().plugins[index].is_observer {
                    self.sandbox.observe(index)?;
                }
            }
        }
        Ok(())
    }

    /// Hands out what happened up to the failure, so that a trace keeps it.
    fn fail(&mut self, error: anyhow::Error, sink: Sink) -> Result<()> {
        self.has_failed = true;
        self.deliver(sink)?;
        Err(error)
    }

    pub fn deliver(&mut self, sink: Sink) -> Result<()> {
        let start = self.setup.config().world.progress.as_ref().map_or(0, |progress| progress.tick);
        let events = self.sandbox.stage_mut().events_mut();
        // Observers speak after the whole batch; this puts each line after the tick that it is about.
        events.sort_by_key(|event| event.tick);
        for event in events.drain(..) {
            if event.is("log") {
                self.log_lines = self.log_lines.saturating_add(1);
                log(&event, self.log_lines, self.logs_warnings);
            } else {
                // What came as the plugins started has had its look.
                if event.tick > start {
                    self.waits.observe(&self.setup.variant.script.waiting, &event);
                }
                sink(event)?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, sink: Sink) -> Result<Outcome, Error> {
        self.advance_to(self.setup.last_tick(), sink)?;
        let outcome = self.outcome();
        self.deliver(sink)?;
        outcome
    }

    pub fn outcome(&mut self) -> Result<Outcome, Error> {
        let (ticks, ending) = (self.tick, self.ending());
        Ok(Outcome {
            ticks,
            ending,
            answer: answer(&self.setup, ticks, &mut self.sandbox)?,
            phases: self.sandbox.stage_mut().phase_tallies(ticks),
        })
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        if self.has_failed {
            return Err(anyhow!("a run that has failed cannot be saved; stop it earlier with --ticks").into());
        }
        let mut snapshot = self.sandbox.stage_mut().snapshot()?;
        let progress = snapshot.progress.get_or_insert_default();
        progress.tick = self.tick;
        progress.ended = self.ending.is_some();
        progress.settings = self.setup.variant.settings_to_save();
        progress.plugins.extend(self.waits.save()?.map(|state| (waiting::SAVED_AS.to_owned(), state)));
        progress.without = self.setup.shared.left_out.clone();
        self.begin(Call::Report, self.tick, self.tick);
        for index in 0..self.setup.config().plugins.len() {
            self.sandbox.refuel(1);
            let state = self.sandbox.save(index).map_err(|fault| self.setup.explain(fault))?;
            progress.plugins.insert(self.setup.lineup().plugins()[index].id().to_owned(), state);
        }
        Ok(snapshot)
    }

    pub fn footing(&mut self) -> Result<Option<Footing>> {
        self.starting_feet.map(|feet| footing(self.sandbox.stage_mut().terrain(), feet)).transpose()
    }
}

/// Asks the plugins for their answer so far.
fn answer(setup: &Setup, tick: u64, sandbox: &mut Sandbox) -> Result<Answer> {
    sandbox.stage_mut().begin(Call::Report, tick, tick);
    for index in 0..setup.config().plugins.len() {
        sandbox.refuel(limits::SURVEY_TICKS);
        sandbox.report(index).map_err(|fault| setup.explain(fault))?;
    }
    Ok(sandbox.stage_mut().take_answer())
}

fn log(event: &Event, number: u32, logs_warnings: bool) {
    let (plugin, text) = (&event.kind.plugin, event.text("text"));
    match event.text("level") {
        _ if number > MAX_LOG_LINES + 1 => {}
        _ if number > MAX_LOG_LINES => {
            tracing::info!("plugins have logged {MAX_LOG_LINES} lines; the rest is left out")
        }
        "debug" => tracing::debug!("{plugin}: {text}"),
        "info" => tracing::info!("{plugin}: {text}"),
        _ if logs_warnings => tracing::warn!("{plugin}: {text}"),
        _ => tracing::info!("{plugin}: {text}"),
    }
}
