//! The private parts of Fyrox that the kit needs. All reliance on them is here.
//!
//! With no window, Fyrox never calls a task back and never looks at the errors of scripts. Its task
//! pool always takes a thread for each core, and it does not say who listens for a message. It has
//! no public way round any of these.
//!
//! Each type here has the same fields, in the same order, as one of the engine's, so one compiler
//! lays both out alike. The assertions stop the build if it does not, and `Cargo.toml` pins the
//! crates that the originals are in.
#![allow(dead_code, reason = "most fields are here only to take up their room")]

use super::Failure;
use fyrox::{
    asset::{ResourceData, loader::LoaderPayload},
    asset::{event::ResourceEvent, manager::ResourceManager},
    core::{
        dyntype::DynTypeConstructorContainer,
        futures::executor::ThreadPool,
        parking_lot::Mutex,
        pool::Handle,
        task::{TaskPool, TaskResult},
    },
    engine::{
        Engine, GraphicsContext, PerformanceStatistics, ScriptProcessor, ScriptedScene,
        SerializationContext, input::InputState, task::TaskPoolHandler,
    },
    fxhash::{FxHashMap, FxHashSet},
    gui::{UiContainer, constructor::WidgetConstructorContainer},
    plugin::{PluginContainer, error::GameError},
    scene::{Scene, SceneContainer, node::Node, sound::SoundEngine},
    script::{DynamicTypeId, ScriptMessage, ScriptMessageSender},
};
use std::{
    any::TypeId,
    collections::VecDeque,
    mem::offset_of,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
};

struct OpenEngine {
    graphics_context: GraphicsContext,
    resource_manager: ResourceManager,
    user_interfaces: UiContainer,
    scenes: SceneContainer,
    task_pool: TaskPoolHandler,
    performance_statistics: PerformanceStatistics,
    model_events_receiver: Receiver<ResourceEvent>,
    sound_engine: SoundEngine,
    plugins: Vec<PluginContainer>,
    plugins_enabled: bool,
    elapsed_time: f32,
    input_state: InputState,
    serialization_context: Arc<SerializationContext>,
    widget_constructors: Arc<WidgetConstructorContainer>,
    dyn_type_constructors: Arc<DynTypeConstructorContainer>,
    script_processor: ScriptProcessor,
    error_queue: VecDeque<QueuedError>,
}

struct QueuedError {
    source: Source,
    error: GameError,
}

enum Source {
    Plugin(&'static str),
    Script { scene: Handle<Scene>, node: Handle<Node>, method: &'static str },
}

macro_rules! assert_same_places {
    ($($field:ident),*) => {
        const _: () = {
            assert!(size_of::<OpenEngine>() == size_of::<Engine>());
            $(assert!(offset_of!(OpenEngine, $field) == offset_of!(Engine, $field));)*
        };
    };
}

assert_same_places!(
    graphics_context,
    resource_manager,
    user_interfaces,
    scenes,
    task_pool,
    serialization_context,
    widget_constructors,
    dyn_type_constructors,
    script_processor
);

fn open(engine: &mut Engine) -> &mut OpenEngine {
    // SAFETY: The two have the same layout; see the top of the file.
    unsafe { &mut *std::ptr::from_mut(engine).cast() }
}

/// Makes `Engine::update` run plugins and call finished tasks back, as it does in a window.
pub fn enable_plugins(engine: &mut Engine) {
    open(engine).plugins_enabled = true;
}

/// The list of plugins, to take them out while they are called.
pub fn plugins(engine: &mut Engine) -> &mut Vec<PluginContainer> {
    &mut open(engine).plugins
}

/// The errors that scripts, tasks and plugins have returned since the last call.
pub fn take_failures(engine: &mut Engine) -> Vec<Failure> {
    let failure = |QueuedError { source, error }| {
        let (node, method) = match source {
            Source::Plugin(method) => (Handle::NONE, method),
            Source::Script { node, method, .. } => (node, method),
        };
        Failure { node, method: method.into(), cause: error.kind.to_string() }
    };
    open(engine).error_queue.drain(..).map(failure).collect()
}

struct OpenTaskPool {
    thread_pool: ThreadPool,
    sender: Sender<TaskResult>,
    receiver: Mutex<Receiver<TaskResult>>,
}

/// A task pool with this many threads.
pub fn task_pool(threads: usize) -> TaskPool {
    let thread_pool = ThreadPool::builder().pool_size(threads.max(1)).create();
    let (sender, receiver) = mpsc::channel();
    let pool = OpenTaskPool {
        thread_pool: thread_pool.expect("the system can start a thread"),
        sender,
        receiver: Mutex::new(receiver),
    };
    // SAFETY: The two have the same layout; see the top of the file.
    unsafe { std::mem::transmute::<OpenTaskPool, TaskPool>(pool) }
}

struct OpenScriptedScene {
    handle: Handle<Scene>,
    message_sender: ScriptMessageSender,
    message_dispatcher: OpenDispatcher,
}

struct OpenDispatcher {
    type_groups: FxHashMap<MessageType, FxHashSet<Handle<Node>>>,
    message_receiver: Receiver<ScriptMessage>,
}

enum MessageType {
    Static(TypeId),
    Dynamic(DynamicTypeId),
}

const _: () = {
    assert!(size_of::<OpenScriptedScene>() == size_of::<ScriptedScene>());
    assert!(offset_of!(OpenScriptedScene, handle) == offset_of!(ScriptedScene, handle));
    assert!(
        offset_of!(OpenScriptedScene, message_sender) == offset_of!(ScriptedScene, message_sender)
    );
};

/// Whether any script of a scene has subscribed to messages of type `T`. The engine logs a warning
/// for each message that has no receiver.
pub fn has_subscribers<T: 'static>(scene: &ScriptedScene) -> bool {
    // SAFETY: The two have the same layout; see the top of the file.
    let scene = unsafe { &*std::ptr::from_ref(scene).cast::<OpenScriptedScene>() };
    scene.message_dispatcher.type_groups.iter().any(|(kind, nodes)| {
        matches!(kind, MessageType::Static(kind) if *kind == TypeId::of::<T>()) && !nodes.is_empty()
    })
}

/// What a loader has loaded. Only the resource manager is meant to open it.
pub(super) fn loaded_data(payload: LoaderPayload) -> Box<dyn ResourceData> {
    // SAFETY: That box is the struct's one field, and `transmute` checks that their sizes agree.
    unsafe { std::mem::transmute(payload) }
}
