// The flags of the commands that run a model on the user's data.

#include "grammar.h"
#include "workflow/quantities.h"

namespace carina::cli {

void addData(CLI::App& app, Arguments& arguments) {
    samples::DataChoice& data = arguments.data;
    const auto scalingInto = [&data](std::vector<float> samples::Scaling::* part) {
        return [&data, part](const std::string& text) {
            data.scaling = data.scaling.value_or(samples::Scaling());
            (*data.scaling).*part = orComplain(workflow::parseReals(text));
        };
    };
    addValue(app, "--data", "PATH",
             "A .npy or .npz with samples along its first axis, a picture, or a folder of pictures", into(data.path));
    addValue(app, "--mean", "M[,M,M]", "The input is (pixel - M) / S, for pixels from 0 to 255",
             scalingInto(&samples::Scaling::mean));
    addValue(app, "--std", "S[,S,S]", "Without either, the model's metadata tells",
             scalingInto(&samples::Scaling::deviation));
    addValue(app, "--labels", "FILE", "The class of each sample, one a line, where subfolders do not tell",
             into(data.labels));
    addValue(app, "--class-names", "FILE", "The name of each class, one a line", into(data.classNames));
    addInputShapes(app, arguments.settings);
    addJson(app, arguments);
}

void defineRun(CLI::App& app, Arguments& arguments) {
    HeatMapRequest& map = arguments.heatMap;
    addData(app, arguments);
    addSaveProject(app, arguments);
    addValue(app, "--save-outputs", "DIR", "Write output0.npy and so on: real values, samples first",
             into(arguments.output));
    const Flag picture =
        addValue(app, "--heat-map", "FILE.png", "Draw a tensor, a tile for each channel", into(map.path));
    const Flag tensor = addValue(app, "--tensor", "INDEX", "The tensor to draw; `inspect --tensors` lists them",
                                 [&map](const std::string& index) { map.tensor = parseCount(index); });
    picture.needs(tensor);
    tensor.needs(picture);
    addValue(app, "--sample", "INDEX", "The sample to draw it for (default: 0)", [&map](const std::string& index) {
        map.sample = parseCount(index);
    }).needs(picture);
}

void defineQuantize(CLI::App& app, Arguments& arguments) {
    addValue(app, "OUT", "FILE", "The integer model", into(arguments.output));
    addData(app, arguments);
    addValue(app, "--int16-share", "0..1", "Up to this share of the activations may be int16 (default: 0)",
             [&](const std::string& text) {
                 const std::vector<float> share = orComplain(workflow::parseReals(text));
                 if (share.size() != 1 || share[0] < 0 || share[0] > 1) {
                     complain("--int16-share takes a number from 0 to 1, not " + text + ".");
                 }
                 arguments.quantizing.int16Share = share[0];
             });
    addSwitch(app, "--hold-out", "Keep every fourth sample out of calibration, and measure the accuracy on those",
              arguments.quantizing.holdsOut);
}

} // namespace carina::cli
