//! What has been sent to the GPU. The engine's caches are private, and cannot be doubled: each asset
//! holds its one place in them.

use super::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::math::Rect,
    fxhash::FxHashMap,
    graphics::{
        framebuffer::GpuFrameBuffer,
        gpu_texture::GpuTexture,
        sampler::{GpuSampler, GpuSamplerDescriptor, MinificationFilter},
        server::GraphicsServer,
    },
    renderer::{
        cache::{
            texture::{
                TextureCache, convert_magnification_filter, convert_minification_filter,
                convert_wrap_mode,
            },
            uniform::UniformBufferCache,
        },
        resources::RendererResources,
    },
    resource::texture::{TexturePixelKind, TextureResource},
};
use std::{any::Any, collections::hash_map::Entry, hash::Hash};

/// Frames for which what is not drawn is kept.
const KEPT_FOR: u32 = 600;

/// Each entry holds what it was made from, so that its key, an address, is not used again.
pub(super) struct Cache<K, V>(FxHashMap<K, (V, Box<dyn Any>, u32)>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub fn get(
        &mut self,
        key: K,
        source: &(impl Any + Clone),
        make: impl FnOnce() -> Result<V>,
    ) -> Result<&mut V> {
        let (value, _, unused_for) = match self.0.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert((make()?, Box::new(source.clone()), 0)),
        };
        *unused_for = 0;
        Ok(value)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Call once a frame.
    pub fn age(&mut self) {
        self.0.retain(|_, (.., unused_for)| {
            *unused_for += 1;
            *unused_for < KEPT_FOR
        });
    }
}

/// What is drawn with, and into.
pub(super) struct Canvas<'a> {
    pub server: &'a dyn GraphicsServer,
    pub target: &'a GpuFrameBuffer,
    pub viewport: Rect<i32>,
    pub textures: &'a mut TextureCache,
    pub uniforms: &'a mut UniformBufferCache,
    pub stock: &'a RendererResources,
    pub assets: &'a ResourceManager,
    pub draw_calls: usize,
}

#[derive(Clone)]
pub(super) struct Picture {
    pub texture: GpuTexture,
    pub sampler: GpuSampler,
    /// Whether any of it may be clear.
    pub has_holes: bool,
}

/// Textures with samplers that read one level and no more, which is far cheaper in software.
#[derive(Default)]
pub(super) struct Pictures(pub Cache<u64, (GpuSampler, bool)>);

impl Pictures {
    /// White, if there is none or it is not loaded.
    pub fn get(
        &mut self,
        texture: Option<TextureResource>,
        canvas: &mut Canvas,
    ) -> Result<Picture> {
        let Canvas { server, assets, stock, .. } = *canvas;
        let sent = texture.as_ref().and_then(|it| canvas.textures.get(server, assets, it));
        let Some((texture, sent)) = texture.as_ref().zip(sent) else {
            let (texture, sampler) =
                (stock.white_dummy.clone(), stock.nearest_clamp_sampler.clone());
            return Ok(Picture { texture, sampler, has_holes: false });
        };
        let (sampler, has_holes) = self.0.get(texture.key(), texture, || {
            let data = texture.data_ref();
            let min_filter = match convert_minification_filter(data.minification_filter()) {
                MinificationFilter::LinearMipMapLinear => MinificationFilter::LinearMipMapNearest,
                filter => filter,
            };
            let sampler = server.create_sampler(GpuSamplerDescriptor {
                min_filter,
                mag_filter: convert_magnification_filter(data.magnification_filter()),
                s_wrap_mode: convert_wrap_mode(data.s_wrap_mode()),
                t_wrap_mode: convert_wrap_mode(data.t_wrap_mode()),
                anisotropy: 1.0,
                ..Default::default()
            })?;
            let has_holes = match data.pixel_kind() {
                TexturePixelKind::RGB8 | TexturePixelKind::DXT1RGB => false,
                TexturePixelKind::RGBA8 => {
                    data.data().as_chunks::<4>().0.iter().any(|it| it[3] < u8::MAX)
                }
                _ => true,
            };
            Ok((sampler, has_holes))
        })?;
        Ok(Picture {
            texture: sent.gpu_texture.clone(),
            sampler: sampler.clone(),
            has_holes: *has_holes,
        })
    }
}
