// How a sample starts and fails: flags through CLI11, and any error as one line.
#pragma once

#include "image.hpp"
#include "window_options.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <exception>

namespace samples {

// Calls `declare_flags(app)`, parses, then calls `run()`. Returns the exit status.
template <typename DeclareFlags, typename Run>
int run_main(const char* name, const char* description, int argc, char** argv, DeclareFlags declare_flags,
             Run run) {
    try {
        CLI::App app(description, name);
        declare_flags(app);
        try {
            app.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return app.exit(help);
        }
        run();
        return 0;
    } catch (const std::bad_alloc&) {
        std::fprintf(stderr, "%s: there is not enough memory; try a smaller file or image size\n", name);
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

// An empty name is what an unset shell variable gives, and must not pass for a flag that was left out.
inline CLI::Option* add_file_option(CLI::App& app, const std::string& name, std::string& file,
                                    const std::string& help) {
    const auto is_named = [](const std::string& value) {
        return value.empty() ? "the file name is empty" : "";
    };
    return app.add_option(name, file, help)->type_name("FILE")->check(is_named);
}

// A name that must not be written stops the program at once, before any window opens.
inline void add_screenshot_flag(CLI::App& app, std::string& file) {
    add_file_option(app, "--screenshot", file, "Render one image, save it as a PNG file and exit")
        ->each(check_can_save_png);
}

inline void add_picture_flags(CLI::App& app, WindowOptions& options) {
    app.add_option("--size", options.size, "Width and height of the window or image, in pixels")
        ->check(CLI::Range(16, 8192))
        ->type_name("W H");
    add_screenshot_flag(app, options.screenshot);
}

inline void add_window_flags(CLI::App& app, WindowOptions& options) {
    add_picture_flags(app, options);
    app.add_flag("--trace", options.trace,
                 "Print the camera's position and forward vector as 'NAME px py pz fx fy fz', at startup and "
                 "after each change");
}

}  // namespace samples
