// Many copies of a matt mesh, lit in one pass. `lit.rs` says which names are defined.
(
    name: "Lit",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "emissionTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "film", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "viewProjection", kind: Matrix4()),
            (name: "color", kind: Vector4()),
            (name: "uvScale", kind: Vector2()),
            (name: "emission", kind: Vector3()),
            (name: "ambient", kind: Vector3()),
            (name: "toSun", kind: Vector3()),
            (name: "sunlight", kind: Vector3()),
            (name: "exposure", kind: Float()),
            (name: "lamps", kind: Int()),
            (name: "lampPlaces", kind: Vector4Array(value: [], max_len: 16)),
            (name: "lampColors", kind: Vector3Array(value: [], max_len: 16)),
        ])),
    ],
    passes: [(
        name: "Only",
        vertex_shader: r#"
            layout(location = 0) in vec3 corner;
            layout(location = 1) in vec3 cornerNormal;
            layout(location = 2) in vec2 cornerUv;
            layout(location = 3) in vec4 joints;
            layout(location = 4) in vec4 weights;
            layout(location = 5) in vec4 first;
            layout(location = 6) in vec4 second;
            layout(location = 7) in vec4 third;
            layout(location = 8) in vec4 fourth;
            out vec2 uv;
            out vec3 light;
            out vec3 position;
            out vec3 normal;
            flat out vec4 paint;

            mat3x4 joint(float which, int frame) {
                int x = 3 * int(which);
                return mat3x4(
                    texelFetch(film, ivec2(x, frame), 0),
                    texelFetch(film, ivec2(x + 1, frame), 0),
                    texelFetch(film, ivec2(x + 2, frame), 0));
            }

            mat3x4 posed(int frame) {
            #ifdef SKINNED
                return joint(joints.x, frame) * weights.x + joint(joints.y, frame) * weights.y
                    + joint(joints.z, frame) * weights.z + joint(joints.w, frame) * weights.w;
            #else
                return joint(joints.x, frame);
            #endif
            }

            void main() {
            #if defined(CROWD)
                mat3x4 rows = posed(int(second.x));
            #elif defined(SKINNED)
                mat3x4 rows = posed(gl_InstanceID);
            #else
                mat3x4 rows = mat3x4(first, second, third);
            #endif
                position = vec4(corner, 1.0) * rows;
                normal = vec4(cornerNormal, 0.0) * rows;
                paint = fourth;
            #ifdef CROWD
                vec2 angles = vec2(first.w, (fract(second.x) - 0.5) * 4.0);
                vec2 s = sin(angles), c = cos(angles);
                mat3 turn = mat3(c.x, 0.0, -s.x, s.x * s.y, c.y, c.x * s.y, s.x * c.y, -s.y, c.x * c.y);
                position = first.xyz + turn * (position * second.yyz);
                normal = turn * normal;
                int bytes = int(second.w);
                paint = vec4(vec3(bytes & 255, (bytes >> 8) & 255, bytes >> 16) / 255.0, second.w);
            #endif
            #ifdef SHADOW
                position -= properties.toSun * ((position.y - first.y - 0.03) / properties.toSun.y);
            #endif
                normal = normalize(normal);
                light = properties.ambient + properties.sunlight * max(dot(normal, properties.toSun), 0.0);
                uv = cornerUv * properties.uvScale;
                gl_Position = properties.viewProjection * vec4(position, 1.0);
            }
        "#,
        fragment_shader: r#"
            in vec2 uv;
            in vec3 light;
        #ifdef LAMPS
            in vec3 position;
            in vec3 normal;
        #endif
            flat in vec4 paint;
            out vec4 result;

            void main() {
            #ifdef CROWD
                vec4 color = properties.color * texture(diffuseTexture, uv);
            #else
                vec4 color = paint * texture(diffuseTexture, uv);
            #endif
            #ifdef HOLES
                if (color.a < 0.5) discard;
            #endif
            #ifdef CROWD
                if (paint.a >= 0.0) color = paint;
            #endif
                vec3 glow = properties.emission;
            #ifdef GLOW_MAP
                glow *= texture(emissionTexture, uv).rgb;
            #endif
                vec3 sum = light + glow;
            #ifdef LAMPS
                for (int i = 0; i < properties.lamps; i++) {
                    vec3 toLamp = properties.lampPlaces[i].xyz - position;
                    float squared = dot(toLamp, toLamp) + 1e-6;
                    float fading = max(1.0 - squared * properties.lampPlaces[i].w, 0.0);
                    sum += properties.lampColors[i] * (fading * max(dot(normal, toLamp), 0.0) * inversesqrt(squared));
                }
            #endif
                // The engine gives even a black surface some sheen.
                sum *= toLinear(color.rgb) + 0.012;
            #if defined(SHADOW)
                // It multiplies the ground, which loses the sun's share of its light.
                result = vec4(properties.ambient / (properties.ambient + properties.sunlight * properties.toSun.y + 1e-4), 1.0);
            #elif defined(DISPLAY)
                result = vec4(toDisplay(sum, properties.exposure), 1.0);
            #else
                result = vec4(sum, 1.0);
            #endif
            }
        "#,
    )],
)
