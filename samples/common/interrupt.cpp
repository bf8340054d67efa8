#include "interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

#ifdef _WIN32
#include <windows.h>
#endif

namespace samples {
namespace {

std::atomic<bool> interrupted{false};

#ifdef _WIN32
// It runs on a thread of its own. If the console is closing, Windows ends the program as soon as this
// returns, so it waits for the main thread to save and exit.
BOOL WINAPI on_console_event(DWORD event) {
    interrupted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}
#endif

bool catch_interruptions() {
#ifdef _WIN32
    SetConsoleCtrlHandler(on_console_event, TRUE);
#else
    const auto interrupt = [](int) { interrupted = true; };
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) std::signal(signal, interrupt);
    if (std::signal(SIGHUP, interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // under nohup
#endif
    return true;
}

}  // namespace

bool is_interrupted() {
    [[maybe_unused]] static const bool is_catching = catch_interruptions();
    return interrupted;
}

}  // namespace samples
