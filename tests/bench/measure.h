#pragma once

#include "base/process.h"

#include <functional>
#include <vector>

namespace dd::testing {

double millisecondsOf(const std::function<void()> &work);

/// These print the median and the 95th percentile, and return the median.
double summarise(const QString &what, std::vector<double> times);
/// After one run to warm up. `prepare` runs before each, off the clock.
double measure(const QString &what, std::size_t runs, const std::function<void()> &work,
               const std::function<void()> &prepare = {});

void printRatio(const QString &what, double ratio, double target);
/// Discards its output, and throws if it fails.
void runToTheEnd(Command command);

/// The most resident memory that it or any helper of its held.
double peakMegabytes(Command command);

struct BenchBoard;
class World;

/// The topics, each in a file of its own.
void benchCode();
void benchGraph();
void benchImport();
void benchInbox();
void benchProjects();
void benchScanner();
void benchShapes();
void benchContention();
void benchTickets();
void benchPacking();
/// The same commands on each board in turn.
void benchCommands(std::span<const BenchBoard> boards);
void benchSize(World &world, const BenchBoard &board, int events);
void benchWindow(const BenchBoard &board);

} // namespace dd::testing
