// Close to sRGB and back, with no powers, which a software renderer pays dearly for.
vec3 toLinear(vec3 color) {
    return color * (color * (color * 0.305 + 0.682) + 0.013);
}

// Light as the engine would show it: its brightness goes through the ACES curve.
vec3 toDisplay(vec3 light, float exposure) {
    float x = dot(light, vec3(0.2126, 0.7152, 0.0722)) * exposure;
    vec3 color = min(light * (exposure * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)), 1.0);
    return max(1.16 * sqrt(color) - 0.148 * color - 0.012, 0.0);
}
