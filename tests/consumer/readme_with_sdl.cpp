// The README's program, with the manual's lines for SDL.
#include <camera/camkit.hpp>
#include <camera/sdl/input.hpp>

#include <SDL_opengl.h>

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("camkit main", 0, 0, 800, 600, SDL_WINDOW_OPENGL);
    if (window == nullptr) return 1;
    SDL_GL_CreateContext(window);

    camkit::Camera camera({0, 0, 5}, {0, 0, 0});
    camkit::Navigator navigator;
#include "sdl.inc"

    while (SDL_QuitRequested() == 0) {
#include "sdl_2.inc"
        glClear(GL_COLOR_BUFFER_BIT);
        glLoadMatrixf(&camera.view_projection_matrix()[0][0]);
        glRectf(-1, -1, 1, 1);
        SDL_GL_SwapWindow(window);
    }
    SDL_Quit();
}
