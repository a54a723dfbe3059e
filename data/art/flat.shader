// Draws a rectangle in exactly its picture's colours: unlit, and with tone mapping undone.
(
    name: "Flat",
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
                uv = cornerUv;
                tint = cornerTint;
                gl_Position = fyrox_instanceData.worldViewProjection * vec4(corner, 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            in vec4 tint;
            out vec4 result;

            void main() {
                result = texture(diffuseTexture, uv) * tint;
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
