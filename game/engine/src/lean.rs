//! A cheaper shader for a software renderer, which pays for every branch and texture read.

use fyrox::{
    material::shader::{Shader, ShaderDefinition, ShaderSourceCode},
    resource::gltf::material::GLTF_SHADER,
};
use std::sync::OnceLock;

/// Fills the G-buffer from the colour texture alone, and ignores a model's other maps.
const LEAN_FRAGMENT: &str = "
    layout(location = 0) out vec4 outColor;
    layout(location = 1) out vec4 outNormal;
    layout(location = 2) out vec4 outAmbient;
    layout(location = 3) out vec4 outMaterial;
    layout(location = 4) out uint outDecalMask;
    in vec3 normal;
    in vec2 texCoord;

    void main() {
        vec4 paint = properties.diffuseColor * texture(diffuseTexture, texCoord * properties.texCoordScale);
        if (paint.a < 0.5) discard;
        outColor = vec4(paint.rgb, 1.0);
        outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
        outAmbient = vec4(properties.emissionStrength, 1.0);
        outMaterial = vec4(properties.metallicFactor, properties.roughnessFactor, 1.0, 1.0);
        outDecalMask = properties.layerIndex;
    }";

/// Gives every glTF model the lean shader, or the engine's own again.
pub fn use_lean_shader(is_lean: bool) {
    static FULL: OnceLock<ShaderDefinition> = OnceLock::new();
    let mut shader = GLTF_SHADER.resource.data_ref();
    let mut definition = FULL.get_or_init(|| shader.definition.clone()).clone();
    for pass in definition.passes.iter_mut().filter(|pass| is_lean && pass.name == "GBuffer") {
        pass.fragment_shader = ShaderSourceCode(LEAN_FRAGMENT.into());
    }
    if shader.definition != definition {
        // With a new cache index, the renderer compiles it again.
        *shader = Shader { definition, ..Shader::default() };
    }
}
