const bool loops = false;
#include "flame.glsl"
