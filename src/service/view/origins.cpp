#include "service/view/origins.h"

#include "base/text.h"
#include "trust/lineweigher.h"

namespace dd {

namespace {

struct OriginIndex {
    std::size_t taken = 0;
    HashMap<std::string, ImportOrigin> byIssue;
};

} // namespace

const ImportOrigin *originOf(const SharedReader &view, const Node &issue)
{
    if (!isImported(*issue.created))
        return nullptr;
    auto &index = view.session().memo<OriginIndex>();
    for (const Records &records = view.session().projection().ledger().ofKind(RecordKind::Import);
         index.taken < records.size(); ++index.taken) {
        const FlatJson body = records[index.taken]->body();
        const auto issues = body.texts("issues");
        const auto at = [&](const char *key, std::size_t i) {
            return i < body.texts(key).size() ? shortened(qs(body.texts(key)[i]), 200) : QString();
        };
        for (std::size_t i = 0; i < issues.size(); ++i)
            index.byIssue.try_emplace(std::string(issues[i]), ImportOrigin{at("keys", i), at("reporters", i),
                                                                           at("closed", i).toLongLong()});
    }
    const auto found = index.byIssue.find(std::string(issue.id));
    return found == index.byIssue.end() ? nullptr : &found->second;
}

} // namespace dd
