-- Where a deploy stopped after 0004, release 1.0.0 went on writing to its own tables. Triggers copied
-- its deliveries to the outbox, but not its attempts or its webhook settings.
INSERT INTO `outbox_attempts` (`delivery_id`, `destination_id`, `at`, `url`, `status`, `duration_ms`, `reply`, `was_accepted`)
SELECT o.`id`, 1, a.`at`, '', a.`status`, a.`duration_ms`, a.`reply`,
	coalesce(a.`status` BETWEEN 200 AND 299 OR a.`reply` = 'Accepted by Google Apps Script.', false)
FROM `attempts` a
CROSS JOIN `deliveries` d ON d.`id` = a.`delivery_id`
CROSS JOIN `outbox` o ON o.`lead_id` = d.`lead_id` AND o.`message_id` = d.`id` AND +o.`destination_id` = 1
WHERE NOT EXISTS (SELECT 1 FROM `outbox_attempts` WHERE `delivery_id` = o.`id` AND `at` >= a.`at`)
ORDER BY a.`id`;
--> statement-breakpoint
-- A later release that saved a URL left a later time, and one that replaced the secret kept the old one.
UPDATE `destinations` SET
	`url` = e.`url`,
	`signing_secret` = e.`signing_secret`,
	`saved_from_origin` = e.`saved_from_origin`,
	`changed_at` = e.`changed_at`,
	`state` = iif(e.`changed_at` IS `destinations`.`changed_at`, `state`, iif(e.`paused`, 'gone', 'on'))
FROM `endpoint` e
WHERE `destinations`.`id` = 1 AND `old_secrets` = '[]' AND coalesce(e.`changed_at`, 0) >= coalesce(`destinations`.`changed_at`, 0);
--> statement-breakpoint
-- The triggers on `deliveries` go with it.
DROP TABLE `attempts`;--> statement-breakpoint
DROP TABLE `deliveries`;--> statement-breakpoint
DROP TABLE `endpoint`;
