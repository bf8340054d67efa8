// Reading a million poses from text that is already in memory.
#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace {

camkit::Path long_flight() {
    camkit::Path path;
    camkit::Camera camera({458000, 5429000, 160}, {458001, 5429000, 160}, {0, 0, 1});
    for (int i = 0; i < 1000000; ++i) {
        camera.rotate({1, 2, 3}, camkit::Angle::degrees(0.01));
        camera.move_local({0, 0, -0.01});
        path.add(1305031098 + i * 0.01, camera);
    }
    return path;
}

double heap_megabytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

// The readers allocate the path once and little else, so what the heap has gained is also the peak.
template <typename Read>
void measure_load(benchmark::State& state, const std::string& text, Read read) {
    const double before = heap_megabytes();
    for ([[maybe_unused]] auto iteration : state) {
        const camkit::Path path = read(text).value();
        state.counters["path_MB"] = heap_megabytes() - before;
    }
    state.counters["text_MB"] = static_cast<double>(text.size()) / 1e6;
}

void load_tum(benchmark::State& state) {
    measure_load(state, camkit::to_tum(long_flight()),
                 [](const std::string& text) { return camkit::path_from_tum(text); });
}

void load_text(benchmark::State& state) {
    measure_load(state, camkit::to_text(long_flight()),
                 [](const std::string& text) { return camkit::path_from_text(text); });
}

}  // namespace

BENCHMARK(load_tum)->Name("load/tum")->Iterations(1)->Repetitions(3);
BENCHMARK(load_text)->Name("load/text")->Iterations(1)->Repetitions(3);
