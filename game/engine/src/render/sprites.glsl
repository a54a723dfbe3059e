// This follows a material's own vertex shader, and places each corner for it.
#undef main
layout(location = 0) in vec3 crowdCorner;
layout(location = 1) in vec2 crowdUv;

vec3 crowdBytes(float number) {
    int whole = int(number);
    return vec3(whole & 255, (whole >> 8) & 255, whole >> 16);
}

void main() {
    int crowdPlace = 2 * (gl_VertexID / 4 + 1);
    ivec2 crowdTexel = ivec2(crowdPlace & 1023, crowdPlace >> 10);
    vec4 crowdFirst = texelFetch(crowdTexture, crowdTexel, 0);
    vec4 crowdAxes = texelFetch(crowdTexture, crowdTexel + ivec2(1, 0), 0);
    vec2 crowdFrameSize = texelFetch(crowdTexture, ivec2(0), 0).xy;
    vec3 crowdRest = crowdBytes(crowdFirst.w);

    vec4 crowdInput0 = vec4(crowdFirst.xy + mat2(crowdAxes) * crowdCorner.xy, 0.0, 1.0);
    vec4 crowdInput1 = vec4(crowdUv + crowdFrameSize * crowdRest.yz, 0.0, 1.0);
    vec4 crowdInput2 = vec4(crowdBytes(crowdFirst.z), crowdRest.x) / 255.0;
    FEEDING
    crowdMain();
}
