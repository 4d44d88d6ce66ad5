//! Fresh instances of a program, over the stage of one run.

mod broken;
mod changes;
mod costs;
mod fault;
mod generator;
mod hooks;
mod imports;
mod limiter;
mod probes;
mod program;
mod state;
mod subjects;
mod wit;

pub use costs::HookCost;
pub use fault::Fault;
pub use generator::Generator;
pub use program::Program;

use crate::weave::Weave;
use program::Entry;
use state::State;
use std::sync::Arc;
use tickloom_stage::{Event, Stage, limits};
use tickloom_world::Value;
use wasmtime::Store;
use wasmtime::component::{ComponentNamedList, Instance, Lift, Lower, TypedFunc};

type Result<T> = std::result::Result<T, Box<Fault>>;
type Advance = TypedFunc<(wit::Step,), (std::result::Result<wit::Progress, wit::Problem>,)>;

/// The plugins of one run. After a [`Fault`] that is no refusal, only the stage is still of use.
pub struct Sandbox {
    program: Arc<Program>,
    store: Store<State>,
    instances: Vec<Instance>,
    /// Looked up once, since several mechanics are called in every tick.
    advance: Vec<Advance>,
    fuel_per_tick: u64,
    /// What the last refuelling gave.
    fuel: u64,
    /// Up to the last refuelling.
    burnt: u64,
}

impl Sandbox {
    /// Instantiates the program. `fuel` is what each step gets.
    pub fn new(program: Arc<Program>, stage: Stage, fuel: u64) -> Result<Self> {
        let mut store = Store::new(program.engine, State::new(stage));
        store.limiter(|state| &mut state.limiter);
        store.set_hostcall_fuel(limits::CALL);
        store.set_fuel(fuel).expect("the engine counts fuel");
        let mut sandbox = Self {
            program: program.clone(),
            store,
            instances: Vec::new(),
            advance: Vec::new(),
            fuel_per_tick: fuel,
            fuel,
            burnt: 0,
        };
        for unit in &program.units {
            let instance = unit.pre.instantiate(&mut sandbox.store);
            let first = unit.spans.iter().map(|(index, _)| *index).max().unwrap_or(0);
            sandbox.instances.push(instance.map_err(|error| sandbox.trap(first, &error))?);
        }
        if program.weave == Weave::Probed {
            sandbox.store.data_mut().probes.instances = sandbox.instances.clone();
        }
        for index in 0..program.lineup.mechanics() {
            let advance = sandbox.function(index, Entry::Advance)?;
            sandbox
                .advance
                .push(advance.ok_or_else(|| sandbox.refusal(index, "it does not export `advance`", None))?);
        }
        Ok(sandbox)
    }

    /// The run's state.
    pub fn stage(&self) -> &Stage {
        &self.store.data().stage
    }

    /// The run's state, to be changed.
    pub fn stage_mut(&mut self) -> &mut Stage {
        &mut self.store.data_mut().stage
    }

    /// Gives the plugins the fuel of so many ticks.
    pub fn refuel(&mut self, ticks: u64) {
        (self.burnt, self.fuel) = (self.fuel_burnt(), self.fuel_per_tick.saturating_mul(ticks));
        self.store.set_fuel(self.fuel).expect("the engine counts fuel");
    }

    /// All the fuel that the plugins have used.
    pub fn fuel_burnt(&self) -> u64 {
        self.burnt.saturating_add(self.fuel - self.store.get_fuel().unwrap_or(0))
    }

    /// The share of the fuel that is gone since [`Sandbox::refuel`].
    pub fn share_spent(&self) -> f64 {
        1.0 - self.store.get_fuel().unwrap_or(0) as f64 / self.fuel as f64
    }

    /// What each link of each chain has cost so far. Empty unless the weave is probed.
    pub fn hook_costs(&self) -> Vec<HookCost> {
        self.store.data().probes.costs(&self.program.lineup)
    }

    /// Calls a plugin's `start`.
    pub fn start(&mut self, index: usize, saved: Option<&[u8]>) -> Result<()> {
        let hooks =
            self.program.lineup.hooks().iter().filter(|hook| hook.mechanic == index && !hook.mods.is_empty());
        let hooked = hooks
            .map(|hook| wit::HookUse { name: hook.name().to_owned(), only: hook.only.clone() })
            .collect();
        let launch = wit::Launch { tick: self.stage().tick(), saved: saved.map(<[u8]>::to_vec), hooked };
        self.call_or_refuse(index, Entry::Start, (launch,))
    }

    /// Calls a plugin's `act`.
    pub fn act(&mut self, index: usize, command: &str, arguments: &[(String, Value)]) -> Result<()> {
        let arguments: Vec<_> = arguments.iter().map(|(name, value)| wit::field(name, value)).collect();
        self.call_or_refuse(index, Entry::Act, (self.stage().tick(), command.to_owned(), arguments))
    }

    /// Calls a mechanic's `advance`. Gives the ticks that it ran, and whether it has finished.
    pub fn advance(&mut self, index: usize, first: u64, ticks: u32) -> Result<(u32, bool)> {
        let stage = self.stage_mut();
        let step =
            wit::Step { first, ticks, revision: stage.revision(), disturbed: stage.take_disturbed(index) };
        match self.advance[index].call(&mut self.store, (step,)) {
            Ok((Ok(progress),)) if (1..=ticks).contains(&progress.ticks) => {
                Ok((progress.ticks, progress.finished))
            }
            Ok((Ok(progress),)) => Err(self.refusal(
                index,
                &format!("it says that it ran {} of {ticks} ticks", progress.ticks),
                None,
            )),
            Ok((Err(problem),)) => Err(self.refusal(index, &problem.message, problem.setting)),
            Err(error) => Err(self.trap(index, &error)),
        }
    }

    /// Ends a step, so that mods' writes take effect.
    pub fn end_step(&mut self) -> Result<()> {
        let ended = self.stage_mut().end();
        ended.map_err(|(index, error)| {
            Box::new(Fault { is_refusal: false, ..*self.refusal(index, &format!("{error:#}"), None) })
        })
    }

    /// Hands an observer the waiting events that it has subscribed to.
    pub fn observe(&mut self, index: usize) -> Result<()> {
        let stage = self.stage();
        // Only a traced run announces its starting entities, and tracing must change no measure.
        let is_announcement = |event: &Event| event.is("spawn") && event.kind.plugin == "host";
        let is_wanted =
            |event: &&Event| stage.is_subscribed(index, &event.kind.name) && !is_announcement(event);
        let events: Vec<_> = stage.events().iter().filter(is_wanted).map(wit::Event::from).collect();
        if events.is_empty() {
            Ok(())
        } else {
            self.call::<_, ()>(index, Entry::Observe, (events,)).map(drop)
        }
    }

    /// Calls a plugin's `save`.
    pub fn save(&mut self, index: usize) -> Result<Vec<u8>> {
        Ok(self.call(index, Entry::Save, ())?.map_or_else(Vec::new, |(state,)| state))
    }

    /// Calls a plugin's `report`.
    pub fn report(&mut self, index: usize) -> Result<()> {
        self.call::<_, ()>(index, Entry::Report, ()).map(drop)
    }

    fn call_or_refuse<P: ComponentNamedList + Lower>(
        &mut self,
        index: usize,
        entry: Entry,
        parameters: P,
    ) -> Result<()> {
        match self.call::<_, (std::result::Result<(), wit::Problem>,)>(index, entry, parameters)? {
            Some((Err(problem),)) => Err(self.refusal(index, &problem.message, problem.setting)),
            _ => Ok(()),
        }
    }

    /// Gives `None` if the plugin does not export the function.
    fn call<P, R>(&mut self, index: usize, entry: Entry, parameters: P) -> Result<Option<R>>
    where
        P: ComponentNamedList + Lower,
        R: ComponentNamedList + Lift,
    {
        let Some(function) = self.function::<P, R>(index, entry)? else { return Ok(None) };
        function.call(&mut self.store, parameters).map(Some).map_err(|error| self.trap(index, &error))
    }

    fn function<P, R>(&mut self, index: usize, entry: Entry) -> Result<Option<TypedFunc<P, R>>>
    where
        P: ComponentNamedList + Lower,
        R: ComponentNamedList + Lift,
    {
        let (unit, exports) = &self.program.entries[index];
        let function = exports[entry as usize]
            .map(|export| self.instances[*unit].get_typed_func(&mut self.store, export));
        let mismatch = |error| {
            self.refusal(
                index,
                &format!("it was built against another form of the contract ({error:#}); build it again"),
                None,
            )
        };
        function.transpose().map_err(mismatch)
    }

    #[cold]
    fn refusal(&self, index: usize, message: &str, setting: Option<String>) -> Box<Fault> {
        Box::new(Fault::refusal(&self.program, index, self.stage().tick(), message, setting))
    }

    #[cold]
    fn trap(&self, called: usize, error: &wasmtime::Error) -> Box<Fault> {
        tracing::debug!("{error:?}");
        Box::new(Fault::from_trap(
            &self.program,
            called,
            self.stage().tick(),
            (self.fuel / self.fuel_per_tick, self.fuel_per_tick),
            error,
        ))
    }
}
