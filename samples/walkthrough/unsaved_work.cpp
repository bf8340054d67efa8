#include "unsaved_work.hpp"

#include "../common/files.hpp"

#include <cstdio>
#include <optional>
#include <random>
#include <stdexcept>

namespace walkthrough {
namespace {

// Returns the new file's path, or nothing if the text went to standard output.
std::optional<std::string> rescue(const std::string& folder_name, const std::string& name,
                                  const std::string& text) {
    try {
        const fs::path folder = fs::temp_directory_path() / folder_name;
        fs::create_directory(folder);
        samples::save_file((folder / name).string(), text);
        return (folder / name).string();
    } catch (const std::runtime_error&) {
        std::printf("# %s\n%s", name.c_str(), text.c_str());
        std::fflush(stdout);
        return std::nullopt;
    }
}

}  // namespace

void UnsavedWork::save(const std::string& name, const Piece& piece) {
    try {
        piece.save();
    } catch (const std::runtime_error& error) {
        pieces_[name] = piece;
        last_failure_ = error.what();
        throw;
    }
    pieces_.erase(name);
    try_all_again();
}

void UnsavedWork::try_all_again() {
    for (auto kept = pieces_.begin(); kept != pieces_.end();) {
        try {
            kept->second.save();
            kept = pieces_.erase(kept);
        } catch (const std::runtime_error& error) {
            last_failure_ = error.what();
            ++kept;
        }
    }
}

void UnsavedWork::save_or_rescue_all() {
    try_all_again();
    if (pieces_.empty()) return;
    const std::string folder = "camkit-" + std::to_string(std::random_device()());
    std::string saved;
    std::string printed;
    for (const auto& [name, piece] : pieces_) {
        const std::optional<std::string> path = rescue(folder, name, piece.text());
        std::string& list = path ? saved : printed;
        list += (list.empty() ? "" : ", ") + path.value_or(name);
    }
    std::string outcome = last_failure_;
    if (!saved.empty()) outcome += "; your work was saved here instead: " + saved;
    if (!printed.empty()) outcome += "; these files were printed to standard output instead: " + printed;
    pieces_.clear();
    throw std::runtime_error(outcome);
}

}  // namespace walkthrough
