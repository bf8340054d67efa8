/// @file
/// Where the reasons for refused calls go.
#pragma once

namespace camkit {

/// Receives one line, with no newline, that names a refused call, its value and what is allowed.
/// The text is valid until the handler returns.
using ErrorHandler = void (*)(const char* message, void* user);

/// Sends messages to `handler`, along with `user`. Null restores the default, which prints to stderr.
/// There is one handler for the whole program: set it before other threads use camkit.
void set_error_handler(ErrorHandler handler, void* user = nullptr);

}  // namespace camkit
