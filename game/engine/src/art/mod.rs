//! Loaders for art as people download it. They stand in for the engine's, or add to them.

mod model_file;
mod model_loader;
mod pictures;

pub use model_file::{Link, ModelFile};
pub use pictures::{PICTURE_EXTENSIONS, decode_frames, decode_picture, encode_png};

use fyrox::{asset::manager::ResourceManager, resource::gltf::GltfLoader};

/// Lets an engine read WebP, and glTF files that its own loader gets wrong.
pub fn add_loaders(assets: &ResourceManager) {
    let loaders = assets.state().loaders.clone();
    loaders.lock().try_replace::<GltfLoader, _>(model_loader::ModelLoader(assets.clone()));
    assets.add_loader(pictures::WebpLoader);
}
