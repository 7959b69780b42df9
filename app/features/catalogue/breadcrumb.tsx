import type { ReactNode } from "react";
import { href } from "react-router";
import type { Category } from "#content/categories.ts";
import type { Course } from "#content/courses.ts";
import { categoryPath, coursePath } from "#domain/catalogue/catalogue.ts";

type Crumb = { name: string; path: string };

export function trailTo(category: Category, course?: Course): Crumb[] {
  return [
    { name: "Home", path: href("/") },
    { name: "Courses", path: href("/courses") },
    { name: category.name, path: categoryPath(category) },
    ...(course ? [{ name: course.title, path: coursePath(course) }] : []),
  ];
}

export function breadcrumbData(origin: string, trail: Crumb[]): object {
  return {
    "@type": "BreadcrumbList",
    itemListElement: trail.map(({ name, path }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name,
      item: origin + path,
    })),
  };
}

export function Breadcrumb({ trail }: { trail: Crumb[] }): ReactNode {
  return (
    <nav aria-label="Breadcrumb">
      <ol className="muted flex flex-wrap gap-x-2 text-sm/6">
        {trail.slice(0, -1).map(({ name, path }) => (
          <li key={path} className="flex gap-2">
            <a href={path} className="link">
              {name}
            </a>
            <span aria-hidden>/</span>
          </li>
        ))}
        <li aria-current="page">{trail.at(-1)?.name}</li>
      </ol>
    </nav>
  );
}
