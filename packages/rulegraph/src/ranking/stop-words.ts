/** English function words. They say how a question is put, not what it is about. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about above across after again against all almost along already also although always am among
  amongst an and another any anybody anyhow anyone anything anyway anywhere are around as at be
  became because become becomes been before behind being below beside besides between beyond both
  but by can could did do does doing done down during each eg either else elsewhere enough etc even
  ever every everybody everyone everything everywhere few for from further get gets getting got had
  happen happened happens has have having he hence her here hers herself him himself his how however
  i ie if in indeed instead into is it its itself just least less let many may me might mine more
  moreover most mostly much must my myself neither never nevertheless no nobody none nor not nothing
  now nowhere of off often ok okay on once only onto or other others otherwise ought our ours
  ourselves out over own per perhaps please quite rather really same several shall she should since
  so some somebody somehow someone something sometimes somewhere still such than that the their
  theirs them themselves then there thereby therefore these they this those though through
  throughout thus to too toward towards under unless until up upon us very via was we were what
  whatever when whenever where whereas wherever whether which whichever while who whoever whom whose
  why will with within without would yet you your yours yourself yourselves`.split(/\s+/),
);
