#pragma once

#include <random>
#include <string>
#include <vector>

namespace dd::testing {

/// Makes text with the statistics of real writing: 40,000 words, of which the nth is used 1/n as often as the
/// first. The commonest are English, and the rest are made of syllables, some with an ending.
class Prose
{
public:
    explicit Prose(unsigned seed) : m_random(seed) {}

    std::string words(std::size_t least, std::size_t most);
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    bool oneIn(std::size_t count) { return below(count) == 0; }

private:
    std::mt19937 m_random;
};

} // namespace dd::testing
