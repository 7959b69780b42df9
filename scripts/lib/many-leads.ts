import { day } from "#domain/time/durations.ts";

/** SQL that copies the one stored lead until there are as many as its bound value. */
export const copyLeadSql = `
  with recursive n(i) as (select 2 union all select i + 1 from n where i < ?)
  insert into leads (reference, created_at, status, fingerprint, receipt_secret, receipt_expires_at, search_text, is_searchable, data)
  select 'COPY-' || i, created_at, status, hex(randomblob(32)), i, 0, search_text, is_searchable, json_set(data, '$.reference', 'COPY-' || i)
  from n, (select * from leads limit 1)`;

/** The first lead of a varied desk came at this time, and forty a day after it. */
const firstLeadAt = Date.parse("2020-01-06T12:00:00Z");

/**
 * SQL that makes copies of one lead differ as a real desk's do: in time, status, owner, campaign, course,
 * deadline, value and address. The twenty oldest also have a campaign, a course and an owner of their own.
 */
export const varyLeadsSql = `
  update leads set
    created_at = ${firstLeadAt} + id * ${day / 40},
    status = case id % 10 when 0 then 'held' when 1 then 'new' when 2 then 'contacted' when 3 then 'won' when 4 then 'won' else 'lost' end,
    won_at = iif(id % 10 in (3, 4), ${firstLeadAt + day} + id * ${day / 40}, null),
    won_cents = iif(id % 10 in (3, 4), 10000 + id * 7919 % 500000, null),
    first_contact_at = iif(id % 10 > 1, ${firstLeadAt} + id * ${day / 40} + id % 997 * 60000, null),
    next_action_at = iif(id % 10 = 2, ${firstLeadAt} + id * ${day / 4}, null),
    assignee_id = case when id <= 20 then 'rare' when id % 3 > 0 then 'key' end,
    data = json_set(data,
      '$.email', 'copy' || (id / 2) || '@example.com',
      '$.attribution', json_object('utm_campaign', iif(id <= 20, 'rare', 'campaign-' || (id % 7))),
      '$.courseInterest', iif(id <= 20, 'cpr_first_aid', 'lifeguard'),
      '$.certificationDate', date('2027-01-01', '+' || (id % 3) || ' days'))`;
