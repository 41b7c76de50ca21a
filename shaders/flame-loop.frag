const bool loops = true;
#include "flame.glsl"
