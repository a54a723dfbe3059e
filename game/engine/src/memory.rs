//! Frees what the renderer and the allocator would keep of what is no longer shown.

use fyrox::{
    engine::GraphicsContext, renderer::cache::DynamicSurfaceCache,
    resource::texture::TextureResource,
};

/// The renderer would keep its copy for a minute, and resizing a window discards many.
pub fn discard_texture(texture: &TextureResource, graphics: &mut GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        graphics.renderer.unload_texture(texture);
    }
}

/// Call between levels.
pub fn give_back_memory(graphics: &mut GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        // It keeps a surface for each material and depth that it has ever drawn.
        graphics.renderer.dynamic_surface_cache = DynamicSurfaceCache::new();
    }
    trim_heap();
}

/// glibc keeps freed memory in pieces that it often cannot use again. This gives them to the system.
pub fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const M_MMAP_THRESHOLD: i32 = -3;
        unsafe extern "C" {
            safe fn mallopt(option: i32, value: i32) -> i32;
            safe fn malloc_trim(pad: usize) -> i32;
        }
        mallopt(M_MMAP_THRESHOLD, 2 << 20);
        malloc_trim(0);
    }
}
