// Where the pointer's trail has carried a place in a picture from. It also goes with a page's own shader,
// so it is written for GLSL ES 1.00 too, and its uniforms keep out of the way of the page's.

uniform int yuragiFlow, yuragiStrokeCount;
uniform vec2 yuragiBox;
uniform vec4 yuragiStrokes[12]; // from xy to zw
uniform vec4 yuragiForces[12]; // the push (xy), and its age

const int RIPPLE = 1, LENS = 2, SPLIT = 3;

struct Flowing {
    vec2 at; // from the top left of the box (0) to its bottom right (1)
    vec2 split; // how far red lies ahead, and blue behind
    float gleam;
};

// Falls from 1 to exactly 0 at `radius`, so that the rest of the picture stays as it is.
float within(vec2 away, float radius) {
    return max(1. - dot(away, away) / (radius * radius), 0.);
}

Flowing flowingAt(vec2 corner) {
    vec2 place = corner * yuragiBox, carried = vec2(0), tip = vec2(0);
    float effort = 0.;
    for (int i = 0; i < 12; i++) {
        if (i >= yuragiStrokeCount) break;
        vec2 push = yuragiForces[i].xy, path = yuragiStrokes[i].zw - yuragiStrokes[i].xy, away = place - yuragiStrokes[i].xy;
        away -= path * clamp(dot(away, path) / (dot(path, path) + 1e-6), 0., 1.);
        tip = yuragiStrokes[i].zw;
        effort += length(push);
        if (yuragiFlow == RIPPLE) {
            float reach = length(away) + 1e-4, behind = .05 + .24 * yuragiForces[i].z - reach;
            float near = within(vec2(behind, 0), .11);
            carried += away / (reach + .02) * sin(75. * behind) * near * near * sqrt(length(push));
        } else {
            // What is pushed ahead flows back at the sides, as in a liquid, so little is stretched or squeezed.
            float near = within(away, .27), aside = push.x * away.y - push.y * away.x;
            carried += near * near * (near * push - 45. * aside * vec2(away.y, -away.x));
        }
    }

    vec2 shift = .13 * carried / (1. + 2.2 * length(carried)), split = vec2(0);
    // A sheen, by which a flow shows on a plain backdrop too.
    float gleam = dot(shift, vec2(1, 1.6));
    if (yuragiFlow == RIPPLE) {
        shift *= .26;
        gleam = dot(shift, vec2(-6, 9));
    } else if (yuragiFlow == LENS) {
        // Flat in the middle, so that it enlarges what is there and bends only its rim.
        shift = (place - tip) * smoothstep(0., .75, within(place - tip, .3)) * .36 * effort / (effort + .05);
        split = .04 * shift;
        gleam *= .3;
    } else if (yuragiFlow == SPLIT) {
        shift *= .45;
        split = shift;
    }
    vec2 at = (place - shift) / yuragiBox;
    return Flowing(vec2(at.x, 1. - at.y), split / yuragiBox * vec2(1, -1), gleam);
}
