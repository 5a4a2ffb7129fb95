// Writes the models with which benchmarks/growth.py measures how a compile's cost grows.
//
//     growth_models_benchmark FOLDER COUNT...

#include "base/result.h"
#include "model/builder.h"
#include "model/writer.h"

#include <fmt/format.h>

#include <filesystem>
#include <span>

namespace {

using namespace carina;
using model::GraphBuilder;
using model::Model;

const model::Shape kMap{1, 8, 8, 8};

Model chain(int count) {
    GraphBuilder b;
    int x = b.input(kMap);
    for (int layer = 0; layer < count; ++layer) {
        x = b.conv(x, 8);
    }
    return b.finish({x});
}

Model inputs(int count) {
    GraphBuilder b;
    int sum = b.input(kMap);
    for (int input = 1; input < count; ++input) {
        sum = b.op(model::OpCode::Add, {sum, b.input(kMap)}, b.like(sum));
    }
    return b.finish({sum});
}

Model outputs(int count) {
    GraphBuilder b;
    std::vector maps{b.conv(b.input(kMap), 8)};
    while (std::ssize(maps) < count) {
        maps.push_back(b.conv(maps.back(), 8));
    }
    return b.finish(maps);
}

// Nested, as in a U-Net.
Model skips(int count) {
    GraphBuilder b;
    std::vector maps{b.input(kMap)};
    while (std::ssize(maps) <= count / 2) {
        maps.push_back(b.conv(maps.back(), 8));
    }
    int x = maps.back();
    for (maps.pop_back(); !maps.empty(); maps.pop_back()) {
        x = b.op(model::OpCode::Add, {x, maps.back()}, b.like(x));
    }
    return b.finish({x});
}

Model join(int count) {
    GraphBuilder b;
    const int x = b.input(kMap);
    std::vector<int> branches;
    while (std::ssize(branches) < count) {
        branches.push_back(b.conv(x, 8));
        b.at(branches.back()).quantization = b.at(branches.front()).quantization;
    }
    return b.finish({b.concatenate(branches, 3)});
}

Model signatures(int count) {
    GraphBuilder b;
    std::vector<model::Signature> all;
    for (int index = 0;; ++index) {
        const int x = b.input(kMap);
        const int y = b.conv(b.conv(x, 8), 8);
        all.push_back({fmt::format("signature_{}", index), index, {{"x", x}}, {{"y", y}}});
        if (index + 1 == count) {
            Model model = b.finish({y});
            model.signatures = all;
            return model;
        }
        b.nextSubgraph({y});
    }
}

void writeAll(const std::filesystem::path& folder, int count) {
    const std::pair<const char*, Model (*)(int)> kinds[] = {{"chain", chain},     {"inputs", inputs},
                                                            {"outputs", outputs}, {"skips", skips},
                                                            {"join", join},       {"signatures", signatures}};
    for (const auto& [name, make] : kinds) {
        model::saveModel(make(count), folder / fmt::format("{}-{}.tflite", name, count));
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto result = attempt([&] {
        if (argc < 3) {
            fail("usage", "usage: growth_models_benchmark FOLDER COUNT...");
        }
        for (const char* count : std::span(argv, argc).subspan(2)) {
            writeAll(argv[1], std::stoi(count));
        }
    });
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().message.english());
    }
    return result ? 0 : 1;
}
