// The sky box, wherever nothing has been drawn.
(
    name: "Sky",
    resources: [
        (name: "sky", kind: Texture(kind: SamplerCube, fallback: Black), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "toScene", kind: Matrix4()),
            (name: "exposure", kind: Float()),
        ])),
    ],
    passes: [(
        name: "Only",
        vertex_shader: r#"
            layout(location = 0) in vec3 corner;
            out vec3 way;

            void main() {
                gl_Position = vec4(corner.xy * 2.0 - 1.0, 1.0, 1.0);
                way = (properties.toScene * gl_Position).xyz;
            }
        "#,
        fragment_shader: r#"
            in vec3 way;
            out vec4 result;

            void main() {
                result = vec4(toDisplay(toLinear(textureLod(sky, way, 0.0).rgb), properties.exposure), 1.0);
            }
        "#,
    )],
)
