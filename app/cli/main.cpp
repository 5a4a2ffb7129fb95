#include "arguments.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "terminal.h"

int main(int argc, char** argv) {
    using namespace carina;
    deferInterruptsWhileWriting();
    const Result<int> status = attempt([&] {
        const auto parsed = cli::parseArguments(argc, argv);
        const auto* arguments = std::get_if<cli::Arguments>(&parsed);
        if (arguments == nullptr) {
            return std::get<int>(parsed);
        }
        setThreadCount(arguments->threads);
        return arguments->command(*arguments);
    });
    if (!status) {
        cli::printMessage(cli::messageText({status.error()}));
    }
    return status.value_or(cli::kRefused);
}
