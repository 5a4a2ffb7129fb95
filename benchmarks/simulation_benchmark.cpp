// Times inferences of a compiled model on the simulator, for simulation_versus_tensorflow.py.
// Usage: simulation_benchmark COMPILED THREADS

#include "base/parallel.h"
#include "interpret/inputs.h"
#include "model/reader.h"
#include "simulate/device.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>

using namespace carina;

namespace {

void measure(const char* name, const std::function<void()>& work) {
    const auto wallStart = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    work();
    fmt::print("{} {} {}\n", name, std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart).count(),
               static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
}

void benchmark(const model::Model& model) {
    interpret::Random random(1);
    std::vector<Bytes> inputs;
    for (const int input : model.subgraph(0).inputs) {
        inputs.push_back(seededValues(model.subgraph(0).tensor(input), interpret::Signal::Picture, random));
    }
    const Job job;
    container::CompiledModel compiled;
    std::optional<simulate::Device> device;
    measure("first", [&] {
        compiled = container::readCompiled(model);
        device.emplace(model, compiled, job).run(0, inputs);
    });
    measure("later", [&] { device->run(0, inputs); });
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        fmt::print(stderr, "Usage: simulation_benchmark COMPILED THREADS\n");
        return 2;
    }
    try {
        setThreadCount(std::stoi(argv[2]));
        benchmark(model::readModelFile(argv[1]));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
