// Ctrl+C, or a terminal that closes, ends the loop as closing the window does. So a recording is still saved.
#pragma once

namespace samples {

// From the first call on, these no longer end the program at once.
bool is_interrupted();

}  // namespace samples
