// Every save of the user's work goes through here, so that whatever fails is rescued at the end.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace walkthrough {

class UnsavedWork {
public:
    struct Piece {
        std::function<void()> save;         // throws with the cause
        std::function<std::string()> text;  // all of it, for a rescue
    };

    // Saves it now. If that fails it throws, and keeps the piece in place of any other of that file name.
    // If it works, the pieces that are kept get another try.
    void save(const std::string& name, const Piece& piece);
    // Why the last save failed; empty once all work is saved.
    std::string problem() const { return pieces_.empty() ? "" : last_failure_; }
    // A last try. What fails goes to a new folder for temporary files, or else to standard output, and then
    // it throws with the cause and the new places.
    void save_or_rescue_all();

private:
    void try_all_again();

    std::map<std::string, Piece> pieces_;
    std::string last_failure_;
};

}  // namespace walkthrough
