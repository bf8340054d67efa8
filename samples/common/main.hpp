// How a sample starts and fails: flags through CLI11, and any error as one line.
#pragma once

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
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

inline void add_screenshot_flag(CLI::App& app, std::string& file) {
    app.add_option("--screenshot", file, "Draw one picture, save it as a PNG and exit")->type_name("FILE");
}

}  // namespace samples
