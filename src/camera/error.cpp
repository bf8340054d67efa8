#include <camera/error.hpp>

#include "report.hpp"

namespace camkit {
namespace {

ErrorHandler error_handler = nullptr;
void* error_handler_user = nullptr;

}  // namespace

void set_error_handler(ErrorHandler handler, void* user) {
    error_handler = handler;
    error_handler_user = user;
}

void send_to_error_handler(const char* message) {
    if (error_handler != nullptr) {
        error_handler(message, error_handler_user);
    } else {
        std::fprintf(stderr, "camkit: %s\n", message);
    }
}

}  // namespace camkit
