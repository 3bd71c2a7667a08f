#include "trust/tokens.h"

#include <QRegularExpression>
#include <QStringList>

namespace dd {

namespace {

/// Patterns for the start of a token whose rest is random.
QStringList tokenPrefixes()
{
    return {
        // Code hosts, package registries and builds.
        "gh[pousr]_|github_pat_|gl(?:pat|dt|rt|rtr|cbt|ptt|ft|imt|agent|oas|soat|ffct|wt)-|GR1348941",
        "AT[AC]TT|ATBB|BBDC-|npm_|pypi-|rubygems_|CLOJARS_|dckr_(?:pat|oat)_|AKCp|cmVmdGtu",
        "CCIP(?:AT|RJ)_|bk(?:ua|aa|ct)_|sq[upab]_|sgp_",
        "pul-|ico-|PMAK-|PMAT-|rdme_|pnu_|pnb_|snyk_",
        // Clouds and hosts.
        R"(ABSK|amzn\.mws\.|AIza|ya29\.|GOCSPX-|1//0|do[opr]_v1_|HRKU-|nf[pcoub]_|vc[piark]_|rnd_|fo1_|fm[12][ar]?_)",
        R"(cf(?:ut|at|k)_|v1\.0-|LTAI|AKID|AQVN|tskey-|sha256~|AccountKey=|SharedAccessKey=)",
        // Stores of data and of secrets.
        R"(sbp_|sb_secret_|pscale_(?:tkn|pw|oauth)_|napi_|AVNS_|hv[sbr]\.|dp\.(?:pt|st|sa|ct|scim|audit)\.|ops_eyJ)",
        "AGE-SECRET-KEY-1|pcsk_",
        // Models.
        "sk-|sk_|hf_|api_org_|gsk_|xai-|pplx-|r8_|nvapi-|lsv2_|csk-|fw_|tgp_v1_|tvly-|wandb_v1_|apify_api_",
        // Payments and shops.
        R"(rk_(?:live|test|prod)_|whsec_|sq0[a-z]{3}-|EAA[A-Z]|shp(?:at|ca|pa|ss)_|access_token\$(?:production|sandbox)\$)",
        "access-(?:production|development|sandbox)-|pdl_(?:live|sdbx)_apikey_|FLWSECK[_-]",
        "shippo_(?:live|test)_|EZ[AT]K|duffel_(?:live|test)_",
        // Messages and mail.
        R"(xox[a-z][-.]|xapp-|xwfp-|SG\.|xkeysib-|xsmtpsib-|key-|re_|A{21})",
        R"((?:https://)?(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks)/)",
        // Tools for teams, and monitoring.
        R"(lin_(?:api|oauth)_|ntn_|secret_|figd_|pat-(?:na|eu)\d-|CFPAT-|tfp_|fio-u-|sl\.|[spt]k\.eyJ|p8e-)",
        R"(glc_|glsa_|eyJrIjoi|NR(?:AK|II|JS|AA|IQ|RA)-|sntry[su]_|dt0[cs]\d\d\.|phx_|ddp_)",
    };
}

/// Patterns for whole tokens whose prefix is too short to go by, or which have none.
QStringList tokenShapes()
{
    return {
        "(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16}",            // AWS
        "deaddrop-ticket:[0-9a-f]{32}:[0-9a-f]{64}",      // Our own tickets
        "(?:SK|AC)[0-9a-f]{32}",                          // Twilio
        R"(dapi[0-9a-f]{32}(?:-\d)?)",                    // Databricks
        "oy2[a-z0-9]{43}",                                // NuGet
        "cio[A-Za-z0-9]{32}",                             // crates.io
        R"(pat[A-Za-z0-9]{14}\.[0-9a-f]{64})",            // Airtable
        R"([0-9a-f]{32}-us\d{1,2})",                      // Mailchimp
        R"([A-Za-z0-9]{14}\.atlasv1\.[\w=-]{50,})",       // Terraform
        R"([\w~.]{3}\dQ~[\w~.-]{31,34})",                 // Microsoft Entra
        R"(\d{8,10}:[\w-]{35})",                          // Telegram
        R"([MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,})",     // Discord
        R"(eyJ[\w-]{10,999}\.eyJ[\w-]{10,}\.[\w-]{10,})", // a JSON web token
        // Most other vendors follow the same habit: a short word, and a long run of mixed letters and digits.
        R"([a-z]{2,12}(?:_[a-z0-9]{1,12}){0,2}_(?=[A-Za-z]{0,40}\d)(?=[a-z\d]{0,40}[A-Z])(?=[A-Z\d]{0,40}[a-z])[A-Za-z\d]{32,})",
    };
}

/// Tells the rest of a token from a name in code or a slug, which are made of words.
bool looksRandom(const QString &rest)
{
    static const QRegularExpression random(
        R"([A-Za-z\d]{20}|(?=[A-Za-z]{0,11}\d)[A-Za-z\d]{12}|(?:[a-z][A-Z\d].{0,4}){4}|^(?=.*\d)(?=.*[A-Z])(?=.*[a-z]))");
    return rest.contains(random);
}

} // namespace

std::vector<TextSpan> findTokens(const QString &text)
{
    static const QRegularExpression prefixed("(?<![A-Za-z\\d])(?:" + tokenPrefixes().join(u'|') +
                                             R"()([\w+/=.~%-]{15,}[\w+/=-]))");
    static const QRegularExpression shaped("(?<![A-Za-z\\d])(?:" + tokenShapes().join(u'|') +
                                           ")(?![A-Za-z\\d])");
    std::vector<TextSpan> spans;
    for (const auto &match : prefixed.globalMatch(text)) {
        if (looksRandom(match.captured(1)))
            spans.push_back({match.capturedStart(), match.capturedLength()});
    }
    for (const auto &match : shaped.globalMatch(text))
        spans.push_back({match.capturedStart(), match.capturedLength()});
    return spans;
}

} // namespace dd
