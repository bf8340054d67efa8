/// @file
/// The error handler, which receives a message for each refused call.
#pragma once

namespace camkit {

/// Receives one line without a newline. It names the refused call, the invalid value and the allowed values.
/// The text is valid only until the handler returns.
using ErrorHandler = void (*)(const char* message, void* user);

/// Sets the handler, and a pointer that is passed to it. Null restores the default handler, which prints to
/// stderr. The whole program shares one handler, so set it before other threads use camkit.
void set_error_handler(ErrorHandler handler, void* user = nullptr);

}  // namespace camkit
