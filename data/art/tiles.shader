// As flat.shader, for a tile map with tiles of 64 pixels. That gives its UVs in pixels.
(
    name: "FlatTiles",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [(
        name: "Forward",
        draw_parameters: DrawParameters(
            cull_face: None,
            color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
            // Layers are sorted, and a sprite's clear corners must not hide its neighbours.
            depth_write: false,
            depth_test: Some(LessOrEqual),
            stencil_test: None,
            stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0),
            blend: Some(BlendParameters(
                func: BlendFunc(
                    sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha,
                    alpha_sfactor: One, alpha_dfactor: OneMinusSrcAlpha,
                ),
                equation: BlendEquation(rgb: Add, alpha: Add),
            )),
            scissor_box: None,
        ),
        vertex_shader: r#"
            layout(location = 0) in vec3 corner;
            layout(location = 1) in vec2 cornerUv;
            layout(location = 2) in vec4 cornerTint;
            out vec2 uv;
            out vec4 tint;

            void main() {
                // A little towards its tile's middle, so that no edge is taken for the next tile's.
                int place = gl_VertexID % 4;
                uv = cornerUv + vec2(place == 1 || place == 2 ? 0.1 : -0.1, place < 2 ? 0.1 : -0.1);
                tint = cornerTint;
                gl_Position = fyrox_instanceData.worldViewProjection * vec4(corner, 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            in vec4 tint;
            out vec4 result;

            void main() {
                // It stays inside its tile, since the sheet has no padding.
                vec2 pixel = floor(uv / 64.0) * 64.0 + clamp(mod(uv, 64.0), 1.0, 63.0);
                vec2 place = pixel / vec2(textureSize(diffuseTexture, 0));
                result = textureLod(diffuseTexture, place, 0.7) * tint;
            // The lean renderer defines this, and takes the colour as it is.
            #ifndef EVERSPAWN_DISPLAY
                vec4 paint = S_SRGBToLinear(result);
                // The renderer always puts luminance through the ACES curve. This solves that
                // curve's quadratic, short of white, where it runs away.
                float luminance = max(dot(paint.rgb, vec3(0.2126, 0.7152, 0.0722)), 1e-4);
                float y = min(luminance, 0.9);
                float a = 2.51 - 2.43 * y;
                float b = 0.03 - 0.59 * y;
                float before = (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
                result = vec4(paint.rgb * (before / luminance), paint.a);
            #endif
            }
        "#,
    )],
)
