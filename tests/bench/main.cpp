// Runs every benchmark many times in shuffled order, and prints ratios of the fastest runs. Noise only ever
// adds time, so the minimum is the steadiest figure on a shared machine.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace {

struct Comparison {
    const char* numerator;
    const char* denominator;
    const char* target;
};

constexpr Comparison comparisons[] = {
    {"frame/fly", "frame/filament", "at most 1"},
    {"frame/orbit", "frame/filament_orbit", ""},
    {"frame/fly", "frame/textbook", ""},
    {"frame/smoothed_fly", "frame/textbook", ""},
    {"frame/walk", "frame/textbook", ""},
    {"frame/free_look", "frame/textbook", ""},
    {"frame/orbit", "frame/textbook", ""},
    {"frame/trackball", "frame/textbook", ""},
    {"frame/fly_by_matrix", "frame/textbook", ""},
    {"frame/filament", "frame/textbook", ""},
    {"rays/unproject", "rays/camkit", "at least 5"},
    {"rays/basis", "rays/camkit", ""},
};

class Ratios : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) runs_[run.run_name.function_name].push_back(run);
        }
    }

    void Finalize() override {
        std::printf("%-22s %14s %14s\n", "nanoseconds", "fastest", "median");
        for (auto& [name, runs] : runs_) {
            std::sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) {
                return a.GetAdjustedRealTime() < b.GetAdjustedRealTime();
            });
            std::printf("%-22s %14.1f %14.1f", name.c_str(), time_of(name, 0), time_of(name, 0.5));
            for (const auto& [label, counter] : runs[0].counters) {
                std::printf("  %s %.1f", label.c_str(), counter.value);
            }
            std::printf("\n");
        }
        std::printf("\n%-45s %8s %8s  %s\n", "ratio of times", "fastest", "median", "target");
        for (const auto& [over, under, target] : comparisons) {
            if (runs_.count(over) == 0 || runs_.count(under) == 0) continue;
            std::printf("%-20s / %-22s %8.2f %8.2f  %s\n", over, under, time_of(over, 0) / time_of(under, 0),
                        time_of(over, 0.5) / time_of(under, 0.5), target);
        }
    }

private:
    double time_of(const std::string& name, double quantile) const {
        const std::vector<Run>& runs = runs_.at(name);
        return runs[static_cast<std::size_t>(quantile * static_cast<double>(runs.size()))]
            .GetAdjustedRealTime();
    }

    std::map<std::string, std::vector<Run>> runs_;
};

}  // namespace

int main(int argc, char** argv) {
    std::string defaults[] = {"--benchmark_repetitions=60", "--benchmark_min_time=0.01",
                              "--benchmark_enable_random_interleaving=true"};
    std::vector<char*> arguments(argv, argv + argc);
    for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;
    Ratios ratios;
    benchmark::RunSpecifiedBenchmarks(&ratios);
}
