#pragma once

#include "service/operation/operation.h"

/// The groups of use cases. Each is defined in a file of its own under `usecases`.
namespace dd {

inline constexpr Param IssueParam{"ref", Param::Issue, Param::Required, "The issue's ref or id"};

inline constexpr Param AtParam{"at", Param::Word, Param::Option,
                               "As it was at a date or time, or an age such as 3d"};
inline constexpr Param LimitParam{"limit", Param::Number, Param::Option, "At most so many"};
inline constexpr Param OffsetParam{"offset", Param::Number, Param::Option, "Skip so many first"};

inline constexpr int DefaultWaitSeconds = 50;
inline constexpr int LongestWaitSeconds = 3600;

/// The part of a list that `limit` and `offset` ask for.
class Page
{
public:
    explicit Page(const Args &args, std::int64_t defaultLimit = Unlimited)
        : m_begin(static_cast<std::size_t>(std::min(args.number("offset"), Unlimited))),
          m_end(m_begin + static_cast<std::size_t>(std::min(args.number("limit", defaultLimit), Unlimited)))
    {
    }

    std::size_t end() const { return m_end; }
    template <class T>
    std::span<const T> of(const std::vector<T> &all) const
    {
        return std::span(all).first(std::min(m_end, all.size())).subspan(std::min(m_begin, all.size()));
    }

private:
    static constexpr std::int64_t Unlimited = 1 << 30;
    std::size_t m_begin, m_end;
};

Operations foundingOperations();
Operations syncOperations();
Operations issueReadOperations();
Operations issueWriteOperations();
Operations boardOperations();
Operations repoOperations();
Operations codeOperations();
Operations graphOperations();
Operations goalOperations();
Operations structureOperations();
Operations attachmentOperations();
Operations timelineOperations();
Operations momentOperations();
Operations reportingOperations();
Operations importOperations();
Operations doctorOperations();
Operations workOperations();
Operations memoryOperations();
Operations sandboxOperations();
Operations memberOperations();
Operations relayOperations();
Operations historyOperations();
Operations auditOperations();
Operations keyOperations();
Operations exposureOperations();
Operations traceOperations();
Operations verifyOperations();
Operations quarantineOperations();

} // namespace dd
