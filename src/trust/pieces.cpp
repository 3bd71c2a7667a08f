#include "trust/pieces.h"

#include "base/text.h"
#include "board/criteria.h"

namespace dd {

std::optional<Piece> Piece::read(const Record &record)
{
    constexpr std::size_t MostCriteria = 5000;
    const bool isResult = record.kind == RecordKind::Result;
    if (!isResult &&
        (record.kind != RecordKind::Claim || record.line.text.find("\"place\"") == std::string_view::npos))
        return std::nullopt;
    const FlatJson body = record.body();
    const auto state = isResult ? progressNamed(body.text("state")) : Progress::Started;
    const std::string_view met = isResult ? body.text("met") : "";
    if (!state || isResult == (state == Progress::Started) || body.number("place") < 1 ||
        met.size() > MostCriteria)
        return std::nullopt;
    Piece piece{&record,
                std::string(body.text("issue")),
                {*state},
                body.number("round"),
                body.number("place"),
                std::string(body.text("criteria")),
                std::string(body.text("actor"))};
    for (std::size_t i = 0; i < met.size(); ++i) {
        if (met[i] == '1')
            piece.progress.met.push_back(static_cast<int>(i) + 1);
    }
    return piece;
}

JsonWriter Piece::fields() const
{
    JsonWriter json;
    json.number("round", round).number("place", place);
    if (!progress.isResult())
        return json;
    std::string met(progress.met.empty() ? 0 : static_cast<std::size_t>(progress.met.back()), '0');
    for (const int number : progress.met)
        met[static_cast<std::size_t>(number) - 1] = '1';
    return json.text("issue", issue)
        .text("state", nameOf(progress.state))
        .text("met", met)
        .text("criteria", criteria)
        .text("actor", actor);
}

std::string criteriaMark(std::string_view description)
{
    return toHex(digestOf(criteriaIn(description).join(u'\n').toStdString())).substr(0, 16);
}

void PieceIndex::update(const Ledger &ledger)
{
    for (; m_taken < ledger.complete().size(); ++m_taken) {
        if (auto read = Piece::read(*ledger.complete()[m_taken])) {
            const Piece &piece = m_pieces.emplace_back(std::move(*read));
            auto &onIssue = m_byIssue[piece.issue];
            if (std::ranges::find(onIssue, piece.place, &Piece::place) != onIssue.end())
                m_latecomers.push_back(&piece);
            onIssue.push_back(&piece);
        }
    }
}

const std::vector<const Piece *> &PieceIndex::on(std::string_view issue) const
{
    static const std::vector<const Piece *> none;
    const auto found = m_byIssue.empty() ? m_byIssue.end() : m_byIssue.find(issue);
    return found == m_byIssue.end() ? none : found->second;
}

} // namespace dd
