#include "bench/measure.h"

#include "support/world.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace dd::testing {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double summarise(const QString &what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-56s median %8.1f ms   p95 %8.1f ms   (%zu runs)\n", qPrintable(what),
                times[times.size() / 2], times[(times.size() * 95 - 1) / 100], times.size());
    std::fflush(stdout);
    return times[times.size() / 2];
}

double measure(const QString &what, std::size_t runs, const std::function<void()> &work,
               const std::function<void()> &prepare)
{
    std::vector<double> times(runs + 1);
    for (double &time : times) {
        if (prepare)
            prepare();
        time = millisecondsOf(work);
    }
    return summarise(what, {times.begin() + 1, times.end()});
}

void printRatio(const QString &what, double ratio, double target)
{
    std::printf("%-56s %.2f x   (target %.2f x%s)\n", qPrintable("  " + what), ratio, target,
                ratio > target ? ": MISSED" : "");
    std::fflush(stdout);
}

double peakMegabytes(Command command)
{
    command.arguments = QStringList{"--format=%M", command.program} + command.arguments;
    command.program = "/usr/bin/time";
    command.outputFile = QProcess::nullDevice();
    return must(runCommand(command)).errors.trimmed().section(u'\n', -1).toDouble() / 1024;
}

void runToTheEnd(Command command)
{
    command.outputFile = QProcess::nullDevice();
    if (const Outcome outcome = must(runCommand(command)); !outcome.ok())
        throw std::runtime_error(outcome.errors.toStdString());
}

} // namespace dd::testing
